//! What Home shows, and where its main button leads.

use longhouse_app::{Command, Difficulty, Event, HomeView, Screen, words};
use longhouse_rules::{Family, Side, Variant};

use crate::table::Table;

const INVITATION: &str = "#game=brandubh&friend=attackers&id=ours&first=Astrid&moves=d2e2";

fn home(table: &mut Table) -> HomeView {
    table.press(Command::Home);
    match table.app.view().screen {
        Screen::Home(home) => *home,
        Screen::Board(..) => panic!("a board is shown"),
    }
}

fn card(table: &mut Table) -> String {
    let game = home(table).featured;
    format!("{}: {}, {}, {}", game.verb, game.state, game.title, game.details.replace('\n', "; "))
}

#[test]
fn a_newcomer_is_one_press_from_defending_copenhagen_at_auto() {
    let mut table = Table::new();
    assert_eq!(card(&mut table), "Play: Classic 11×11, Copenhagen, You defend; Computer, Auto");
    assert_eq!(table.app.wanted_file(), None);
    table.press(Command::QuickPlay);
    table.computer_plays("d1d3");
    let setup = table.app.setup(Family::Tafl);
    assert_eq!(
        (setup.game, setup.side, setup.difficulty),
        (Variant::Copenhagen, Side::B, Difficulty::Auto)
    );
    assert_eq!(
        card(&mut table),
        "Continue: Your move, Copenhagen, You defend; Computer, Auto; Move 1"
    );
}

#[test]
fn a_game_s_row_names_the_level_that_was_chosen() {
    for (level, name) in [("match", "Auto (Easy)"), ("easy", "Easy"), ("1250", "Strength 1,250")] {
        let mut table = Table::at(&format!("#game=copenhagen&computer=attackers&level={level}"));
        table.computer_plays("d1d3");
        table.play("f4c4");
        assert_eq!(table.app.games()[0].describe_players(), format!("You as Defenders · {name}"));
    }
}

#[test]
fn the_words_that_are_painted_before_the_app_runs_are_a_newcomer_s() {
    let html = include_str!("../../../../web/parts/home.html").replace("&#10;", "\n");
    let HomeView { featured: game, mistakes, lessons, puzzles, .. } = home(&mut Table::new());
    for words in
        [game.verb.to_owned(), game.state, game.title, game.details, mistakes, lessons, puzzles]
    {
        assert!(html.contains(&format!(">{words}<")), "{words}");
    }
}

#[test]
fn a_friend_s_game_comes_first_while_it_waits_for_the_player() {
    let mut table = Table::at(INVITATION);
    table.follow("#game=flip-8&moves=d4");
    assert_eq!(
        card(&mut table),
        "Continue: Your move, Brandubh, You defend; Astrid, by link; Move 1"
    );
    table.press(Command::QuickPlay);
    table.play("d3b3");
    table.follow("#game=flip-10&moves=d4");
    assert!(card(&mut table).starts_with("Continue: Not sent yet, Brandubh"));
}

#[test]
fn after_a_finished_game_home_offers_an_unfinished_one_and_then_a_new_one() {
    let mut table = Table::at("#game=flip-8&moves=d4");
    table.follow("#game=brandubh&moves=d2e2");
    table.press(Command::Resign);
    assert_eq!(
        card(&mut table),
        "Continue: Black to move, RuinLink, Two players; Flip 8×8, move 1"
    );
    table.press(Command::QuickPlay);
    assert_eq!(table.moves(), "d4");
    table.press(Command::Resign);
    assert_eq!(card(&mut table), "Play: RuinLink, Destroy 8×8, You play White; Computer, Auto");
    table.press(Command::QuickPlay);
    assert_eq!(table.stage().game.variant(), Variant::Destroy8);
}

#[test]
fn today_shows_the_daily_puzzle_and_counts_a_missed_one_once_it_is_due() {
    let mut table = Table::at("#puzzle=today");
    let position = table.stage().board.position;
    table.press(Command::Reveal);
    assert_eq!(home(&mut table).daily_puzzle.unwrap().board.position, position);
    assert_eq!(home(&mut table).mistakes, "The next is due in 10 minutes");
    table.wait(601_000);
    assert_eq!(home(&mut table).mistakes, "1 puzzle to fix");
}

#[test]
fn home_and_progress_count_a_game_s_mistakes_alike_and_say_where_they_part() {
    let mut table = Table::at("#game=brandubh&computer=attackers&level=medium&moves=b4b5,d5c5");
    table.press(Command::Resign);
    table.press(Command::Review);
    table.let_engine_work();
    let better = table.review_view().review.mistakes().last().unwrap().better();
    let scope = "Out of 1 mistake, fixed or not, in your last reviewed game against the computer or by link, under any rules.";
    let in_progress =
        |it: &Table| words::weaknesses_scope(&it.app.weaknesses(), &it.app.standing());
    assert_eq!(in_progress(&table), scope);
    assert_eq!(home(&mut table).mistakes, "1 mistake to fix");

    table.follow("#puzzle=today");
    let missed = table.puzzle().id.clone();
    table.press(Command::Reveal);
    table.wait(601_000);
    assert_eq!(home(&mut table).mistakes, "1 mistake and 1 puzzle to fix");

    table.follow(&format!("#puzzle={missed}"));
    table.solve();
    table.follow("#puzzle=next&of=mistakes");
    table.play(&better.to_string());
    assert_eq!(home(&mut table).mistakes, "All fixed");
    table.follow("#game=flip-8&computer=white&moves=c4,h4,d4,a4,e4");
    table.press(Command::Resign);
    table.press(Command::Review);
    table.let_engine_work();
    assert!(table.review_view().review.is_complete());
    let view = table.review_view();
    let due = view.review.mistakes().iter().filter(|it| view.is_own(it)).count();
    assert_eq!(home(&mut table).mistakes, format!("{due} mistakes to fix"));
    let scope = format!(
        "Out of {} mistakes, fixed or not, in your last 2 reviewed games against the computer or by link, under any rules.",
        due + 1
    );
    assert_eq!(
        in_progress(&table),
        format!(
            "{scope} Home counts those that are due to be fixed, from all your reviews: {due}."
        )
    );
}

#[test]
fn home_asks_for_the_puzzles_once_and_says_nothing_if_they_do_not_come() {
    let mut table = Table::at("#game=flip-8&moves=d4");
    table.press(Command::Home);
    table.send(Event::Fetched(table.app.wanted_file().unwrap(), None));
    assert_eq!((table.app.wanted_file(), table.notices()), (None, String::new()));
}

#[test]
fn a_restored_game_comes_before_one_that_has_not_begun() {
    let backup = Table::at("#game=brandubh&moves=d2e2").app.backup().text();
    let mut table = Table::on(&Default::default(), 2);
    table.send(Event::Restore(backup));
    table.reload();
    assert!(card(&mut table).starts_with("Continue: Defenders to move, Brandubh"));
    table.press(Command::QuickPlay);
    assert_eq!(table.moves(), "d2e2");
}

#[test]
fn a_solved_daily_puzzle_is_not_forgotten_in_the_other_family() {
    let mut table = Table::at("#puzzle=today");
    table.solve();
    assert!(home(&mut table).daily_puzzle.unwrap().is_solved);
    table.follow("#game=flip-8&moves=d4");
    assert_eq!(home(&mut table).daily_puzzle.unwrap().detail, "1 of 2 solved. Now RuinLink’s");
}

#[test]
fn with_no_mistake_due_home_leads_to_a_new_puzzle_and_says_so() {
    let table = Table::at("#puzzle=next&of=mistakes");
    assert_eq!(table.status(), "No mistake to fix just now. Here is a new puzzle instead.");
    assert!(!table.puzzle_view().is_over && table.notices().is_empty());
}
