//! Two players at one device: names, seats, a match, and an agreed draw.

use longhouse_app::{Availability, Command, Company, Event, Screen, Setup, TimeControl, words};
use longhouse_rules::{Family, Variant};

use crate::table::{AGAINST_COMPUTER, Memory, Table, WINNING_LINE};

/// The defenders win in three moves. In [`WINNING_LINE`] the attackers take six.
const ESCAPE: &str = "d2e2 d3b3 d1e1 d4d1 g4g5 d1a1";

fn begin(table: &mut Table, names: [&str; 2], is_match: bool) {
    table.send(Event::Seat(Company { names: names.map(str::to_owned), is_face_to_face: true }));
    let usual = table.app.setup(Family::Tafl);
    table.send(Event::Start(Setup {
        game: Variant::Brandubh,
        two_players: true,
        is_match,
        ..usual
    }));
}

fn a_match() -> Table {
    let mut table = Table::new();
    begin(&mut table, ["Åsa", " Bo "], true);
    table
}

/// The near player's name and side, then the far one's.
fn seats(table: &Table) -> String {
    let rows = table.play_view().players.into_iter().rev();
    Vec::from_iter(rows.map(|it| format!("{} {}", it.name, it.detail))).join(", ")
}

fn in_rows(table: &Table) -> String {
    words::row_message(&table.stage(), &table.play_view()).join(" ").trim().to_owned()
}

fn about_match(table: &Table) -> [String; 2] {
    let card = table.play_view().result.unwrap().rating;
    [card.name, card.remark]
}

/// The first move, and then an agreed draw.
fn draw(table: &mut Table) {
    table.play("d2e2");
    table.press(Command::AgreeDraw);
}

#[test]
fn the_opening_words_are_true_for_both_players() {
    let opening = "Åsa to move. The attackers hunt the king, who runs for a corner.";
    assert_eq!(in_rows(&a_match()), opening);
}

#[test]
fn names_and_seating_are_remembered_and_the_game_speaks_of_the_players() {
    let mut table = a_match();
    table.reload();
    let company = table.app.new_game_form().company;
    assert_eq!(company, Company { names: ["Åsa".into(), "Bo".into()], is_face_to_face: true });
    table.play("d2e2");
    assert_eq!(table.status(), "Bo to move. Åsa moved d2 to e2.");
    table.play("d3b3 d1e1");
    assert_eq!(in_rows(&table), "Åsa moved d1 to e1.");
    table.press(Command::Resign);
    assert_eq!(table.status(), "Åsa wins as the attackers. Bo resigned.");
    assert!(in_rows(&table).starts_with("Åsa won. Bo resigned. Åsa leads the match 1–0."));
    assert!(table.app.record().contains("[attackers:Åsa]\n[defenders:Bo]"));
}

#[test]
fn an_imported_game_s_result_names_the_players_that_its_record_does() {
    for (tags, status, headline) in [
        ("[attackers:Åsa] [defenders:Bo]", "Åsa wins as the attackers. Bo resigned.", "Åsa won"),
        ("[defenders:Bo]", "The attackers win. Bo resigned.", "Attackers won"),
    ] {
        let mut table = Table::new();
        table.import(&format!("[game:brandubh] {tags} d2-e2 resigned"), None);
        assert_eq!(table.status(), status);
        assert_eq!(table.play_view().result.unwrap().headline, headline);
    }
}

#[test]
fn only_two_at_the_table_can_sit_face_to_face_or_agree_a_draw() {
    let mut table = a_match();
    table.press(Command::SideBySide);
    assert!(!table.play_view().face_to_face);
    table.press(Command::FaceToFace);
    assert!(table.play_view().face_to_face);
    for link in [AGAINST_COMPUTER, "#game=brandubh&friend=defenders"] {
        table.follow(link);
        assert!(!table.play_view().face_to_face);
        for command in [Command::AgreeDraw, Command::FaceToFace, Command::SideBySide] {
            assert_eq!(table.app.availability(command), Availability::Hidden);
        }
    }
}

#[test]
fn a_match_swaps_the_sides_and_their_clocks_but_not_the_seats() {
    let mut table = a_match();
    table.send(Event::Start(Setup {
        clock: TimeControl::parse("5+3,1+0"),
        ..table.app.setup(Family::Tafl)
    }));
    assert_eq!(table.heading(), "Game 1 of 2 · Brandubh · 5+3 vs 1+0");
    table.play(ESCAPE);
    assert_eq!(table.app.availability(Command::Rematch), Availability::Hidden);
    table.press(Command::NextGame);
    assert_eq!(table.heading(), "Game 2 of 2 · Brandubh · 1+0 vs 5+3 · Bo leads 1–0");
    assert_eq!([seats(&table), table.clocks()], ["Åsa Defenders, Bo Attackers", "5:00 1:00"]);
    table.play(WINNING_LINE);
    table.press(Command::Rematch);
    assert_eq!([seats(&table), table.clocks()], ["Åsa Attackers, Bo Defenders", "5:00 1:00"]);
    assert!(table.heading().starts_with("Game 1 of 2"));
}

#[test]
fn the_card_tells_how_a_match_ended() {
    type Play = fn(&mut Table);
    let (escape, capture): (Play, Play) = (|it| it.play(ESCAPE), |it| it.play(WINNING_LINE));
    let slow_escape: Play = |it| it.play("d2e2 d3b3 d1e1 d4d1 g4g5 d1c1 g5g6 c1a1");
    for (first, second, card) in [
        (capture, escape, ["Åsa wins the match 2–0", ""]),
        (escape, draw, ["Bo wins the match 1½–½", ""]),
        (draw, draw, ["The match is drawn 1–1", ""]),
        (escape, escape, ["The match is drawn 1–1", "Both won in 3 moves"]),
        (escape, slow_escape, ["The match is drawn 1–1", "Bo won in fewer moves: 3 against 4"]),
        (slow_escape, escape, ["The match is drawn 1–1", "Åsa won in fewer moves: 3 against 4"]),
    ] {
        let mut table = a_match();
        first(&mut table);
        table.press(Command::NextGame);
        second(&mut table);
        assert_eq!(about_match(&table), card);
        let [stressed, rest] = words::row_message(&table.stage(), &table.play_view());
        assert_eq!(stressed, format!("{}.", card[0]));
        let headline = table.play_view().result.unwrap().headline;
        assert!(
            rest.starts_with(&format!("{}.", headline.replace("won", "won this game"))),
            "{rest}"
        );
    }
}

#[test]
fn a_match_s_quicker_win_is_said_to_be_on_time_if_it_was_in_either_game() {
    type Play = fn(&mut Table);
    let escape: Play = |it| it.play(ESCAPE);
    let attackers_run_out: Play = |it| {
        it.play("d2e2 d3b3");
        it.think(61_000);
    };
    for (first, second, name) in
        [(attackers_run_out, escape, "Bo"), (escape, attackers_run_out, "Åsa")]
    {
        let mut table = a_match();
        let clock = TimeControl::parse("1+0");
        table.send(Event::Start(Setup { clock, ..table.app.setup(Family::Tafl) }));
        first(&mut table);
        table.press(Command::NextGame);
        table.reload();
        second(&mut table);
        let remark = format!("{name} won in fewer moves, but on time: 1 against 3");
        assert_eq!(about_match(&table), ["The match is drawn 1–1", &remark]);
    }
}

#[test]
fn between_a_match_s_games_home_still_names_the_ruinlink_game() {
    let mut table = Table::new();
    let usual = table.app.setup(Family::RuinLink);
    let setup = Setup { game: Variant::Flip8, two_players: true, is_match: true, ..usual };
    table.send(Event::Start(setup));
    table.play("d4");
    table.press(Command::AgreeDraw);
    table.press(Command::Home);
    let Screen::Home(home) = table.app.view().screen else { panic!("this is not Home") };
    assert_eq!(home.featured.state, "Game 2 to play");
    assert!(home.featured.details.ends_with("\nFlip 8×8"), "{}", home.featured.details);
}

#[test]
fn a_match_is_resumed_from_home_and_has_one_second_game() {
    let mut table = a_match();
    table.play(ESCAPE);
    let first = table.app.open_game().clone();
    table.follow(AGAINST_COMPUTER);
    table.press(Command::Home);
    table.reload();
    let Screen::Home(home) = table.app.view().screen else { panic!("this is not Home") };
    assert_eq!(home.featured.state, "Game 2 to play");
    assert_eq!(home.featured.details, "Åsa – Bo");
    table.press(Command::QuickPlay);
    table.press(Command::NextGame);
    let second = table.app.open_game().clone();

    table.send(Event::Open(first.clone()));
    table.press(Command::NextGame);
    assert_eq!(table.app.open_game(), &second);
    table.send(Event::DeleteGameAndResult(first));
    let mut other = Table::on(&Memory::default(), 2);
    other.send(Event::Restore(table.app.backup().text()));
    other.send(Event::Open(second));
    assert!(other.heading().ends_with("Bo leads 1–0"), "{}", other.heading());
}

#[test]
fn swapping_sides_makes_a_match_of_a_single_game() {
    let mut table = Table::at("#game=brandubh");
    table.play(ESCAPE);
    table.press(Command::SwapSides);
    assert!(table.heading().ends_with("Player 2 leads 1–0"));
    assert_eq!(seats(&table), "Player 1 Defenders, Player 2 Attackers");
}

#[test]
fn progress_keeps_each_pairs_score_whatever_their_sides_and_case() {
    let mut table = Table::new();
    for names in [["Åsa", "Bo"], ["BO", "åsa"], ["Bo", "Åsa"], ["Åsa", "Cy"], ["Åsa", ""]] {
        begin(&mut table, names, false);
        table.play(ESCAPE);
        table.wait(1_000);
    }
    begin(&mut table, ["Bo", "Åsa"], false);
    draw(&mut table);
    let figures = words::pair_figures(&table.app.stats());
    assert_eq!(
        Vec::from_iter(figures.iter().map(|(pair, score)| format!("{pair}: {score}"))),
        ["Åsa and Bo: Åsa 2, Bo 1, drawn 1", "Åsa and Cy: Åsa 0, Cy 1"]
    );
}

#[test]
fn an_agreed_draw_survives_a_reload_a_record_a_link_and_a_backup() {
    let mut table = Table::at("#game=brandubh");
    assert_eq!(table.app.availability(Command::AgreeDraw), Availability::Disabled);
    draw(&mut table);
    table.reload();
    assert_eq!(table.app.stats().boards[0].two_players.draws, 1);

    let [mut imported, mut restored] = [2, 3].map(|seed| Table::on(&Memory::default(), seed));
    imported.import(&table.app.record(), None);
    restored.send(Event::Restore(table.app.backup().text()));
    restored.send(Event::Open(table.app.open_game().clone()));
    let linked = Table::at(&table.app.game_link().sealed());
    for mut table in [table, imported, restored, linked] {
        assert_eq!(
            [table.status(), table.notices()],
            ["It is a draw. The players agreed a draw.", ""]
        );
        assert_eq!(table.listed(), ["Drawn"]);
        table.press(Command::Review);
        table.let_engine_work();
        assert!(table.status().starts_with("Review finished."));
    }
}

#[test]
fn undo_takes_back_the_agreement_and_no_move() {
    let mut table = Table::at("#game=brandubh");
    draw(&mut table);
    table.press(Command::Undo);
    assert_eq!((table.moves().as_str(), table.play_view().result), ("d2e2", None));
}

#[test]
fn a_draw_agreed_on_one_device_and_played_on_in_another_keeps_both() {
    let mut one = Table::at("#game=brandubh&clock=5+3");
    one.play("d2e2");
    let mut other = Table::on(&Memory::holding(one.store.snapshot()), 2);
    one.press(Command::AgreeDraw);
    other.play("d3b3");
    let backups = [one.app.backup().text(), other.app.backup().text()];
    for (mut table, backup) in [other, one].into_iter().zip(backups) {
        table.send(Event::Restore(backup));
        assert_eq!(table.lines(), ["d2e2", "d2e2 d3b3"]);
        assert_eq!(table.app.stats().boards[0].two_players.draws, 1);
    }
}
