//! The analysis board, and what it stores.

use longhouse_app::{
    Command, Event, Gesture, Reading, words,
    worker::{Answer, Task},
};

use crate::table::{Memory, Table, Verdict, analysis, line};

const GAME: &str = "#game=flip-8&computer=black&level=1&moves=a1,b2,c3,d4";

/// With a commented variation on the third move.
fn analysed() -> Table {
    let mut table = Table::at(GAME);
    for command in [Command::Analyse, Command::PreviousMove, Command::PreviousMove] {
        table.press(command);
    }
    table.play("e5 f6");
    table.write_comment("<b>odd</b>");
    table
}

fn outline(table: &Table) -> Vec<String> {
    let lines = table.analysis_view().tree.lines().into_iter();
    let words = lines.map(|line| {
        let comments = line.comments.into_iter().map(|(_, text)| text);
        line.moves.iter().map(ToString::to_string).chain(comments).collect::<Vec<_>>()
    });
    words.map(|words| words.join(" ")).collect()
}

const OUTLINE: [&str; 2] = ["a1 b2 c3 d4", "e5 f6 <b>odd</b>"];

/// Answers whatever was asked, and tells whether anything was.
fn think(table: &mut Table) -> bool {
    let lines = [("h8 h7", Verdict::Win(5)), ("g8", Verdict::Odds(0)), ("f8", Verdict::Loss(4))];
    let lines = lines.map(|(moves, verdict)| line(moves, verdict)).to_vec();
    let request = table.request.take().filter(|it| matches!(it.task, Task::Deepen { .. }));
    let answer = Answer::Analysis(analysis(lines, 7));
    request.map(|request| table.reply_to(&request, answer)).is_some()
}

#[test]
fn it_shows_three_lines_and_a_tap_plays_one() {
    let mut table = Table::at(GAME);
    table.press(Command::Analyse);
    think(&mut table);
    let view = table.analysis_view();
    let labels: Vec<_> = view.lines.iter().map(|line| line.label.as_str()).collect();
    assert_eq!((labels[0], labels[2]), ("Wins in 3", "Loses in 2"));
    assert_eq!(view.engine.caption, "White: a win in 3 · depth 7");
    table.gesture(Gesture::FollowLine(1));
    think(&mut table);
    assert_eq!((table.moves().as_str(), table.analysis_view().lines.len()), ("a1 b2 c3 d4 g8", 0));
    assert_eq!(table.workers_started, 1);
}

#[test]
fn the_engine_stops_when_switched_off_or_out_of_sight_and_rests_after_a_while() {
    let mut table = Table::at(GAME);
    table.press(Command::Analyse);
    let toggle = Event::Command(Command::ToggleEngine);
    let [hide, show] = [false, true].map(|is_seen| Event::Gesture(Gesture::Visible(is_seen)));
    for (stop, start) in [(toggle.clone(), toggle), (hide, show)] {
        table.send(stop);
        assert_eq!([think(&mut table), think(&mut table)], [true, false]);
        table.send(start);
    }
    assert_eq!((0..500).take_while(|_| think(&mut table)).count(), 100);
    assert_eq!(table.analysis_view().engine.switch, "Think on");
    table.press(Command::ToggleEngine);
    assert!(table.request.is_some() && table.analysis_view().lines.len() == 3);
}

#[test]
fn it_is_saved_as_it_is_made_beside_a_game_that_it_never_alters() {
    let mut table = analysed();
    table.reload();
    table.press(Command::Leave);
    assert_eq!((table.is_playing(), table.lines()), (true, vec![OUTLINE[0].into()]));
    table.press(Command::Analyse);
    assert_eq!(outline(&table), OUTLINE);

    let game = table.app.open_game().clone();
    table.send(Event::Delete(game));
    let analysis = table.app.games_and_analyses()[0].clone();
    assert_eq!(analysis.describe_progress(), "2 moves, 1 variation");
    assert_ne!(table.app.open_game(), analysis.id());
    table.send(Event::Open(analysis.id().clone()));
    assert_eq!(outline(&table), OUTLINE);
}

#[test]
fn looking_alone_stores_nothing() {
    let mut table = Table::at("#game=flip-8&moves=a1,b2&resigned=white");
    let before = table.store.snapshot();
    for command in [Command::Analyse, Command::First, Command::Undo, Command::Last] {
        table.press(command);
    }
    assert_eq!(table.store.snapshot(), before);
}

#[test]
fn variations_are_walked_promoted_and_deleted() {
    let mut table = analysed();
    table.press(Command::NextVariation);
    assert_eq!(table.moves(), "a1 b2 c3");
    table.press(Command::PreviousVariation);
    table.press(Command::Promote);
    assert_eq!(outline(&table), ["a1 b2 e5 f6 <b>odd</b>", "c3 d4"]);
    table.press(Command::DeleteMove);
    assert_eq!((outline(&table), table.moves()), (vec![OUTLINE[0].into()], "a1 b2".into()));
}

#[test]
fn undo_removes_a_slip_and_only_steps_back_over_anything_else() {
    let mut table = analysed();
    table.play("h1");
    for _ in 0..4 {
        table.press(Command::Undo);
    }
    assert_eq!((outline(&table), table.moves()), (OUTLINE.map(String::from).into(), "a1".into()));
}

#[test]
fn moves_played_since_join_the_main_line() {
    let mut table = Table::at(GAME);
    table.press(Command::Analyse);
    table.play("h1");
    table.press(Command::Leave);
    table.play("h8");
    table.press(Command::Analyse);
    assert_eq!(outline(&table), ["a1 b2 c3 d4 h8", "h1"]);
}

#[test]
fn it_survives_export_and_import_and_a_backup() {
    let mut table = analysed();
    let (text, backup) = (table.app.record(), table.app.backup().text());
    for event in [Event::Read(Reading::of(&text, None)), Event::Restore(backup)] {
        let mut other = Table::on(&Memory::default(), 2);
        other.send(event);
        other.send(Event::Open(other.app.games()[0].id().clone()));
        other.press(Command::Analyse);
        assert_eq!(outline(&other), OUTLINE);
    }
}

#[test]
fn undoing_one_s_own_move_leaves_an_import_its_variations() {
    let mut table = Table::new();
    table.import(&analysed().app.record(), None);
    table.play("h1");
    table.press(Command::Undo);
    table.press(Command::Analyse);
    assert_eq!(outline(&table), OUTLINE);
}

#[test]
fn another_tab_adds_to_it_and_an_old_backup_changes_nothing() {
    let mut table = analysed();
    let backup = table.app.backup().text();
    table.press(Command::DeleteMove);
    let mut other = Table::on(&table.store, 2);
    other.press(Command::Analyse);
    other.play("h1");
    table.play("h2");
    table.send(Event::Restore(backup));
    table.reload();
    table.press(Command::Analyse);
    assert_eq!(outline(&table), ["a1 b2 c3 d4 h1", "e5 h2"]);
    assert_eq!(table.app.games_and_analyses().len(), 2);
}

#[test]
fn playing_on_in_another_game_s_analysis_meets_that_game_s_computer() {
    let mut table = analysed();
    let id = table.app.games_and_analyses()[0].id().clone();
    table.follow("#game=brandubh&computer=defenders&level=hard");
    table.send(Event::Open(id));
    table.press(Command::PlayOn);
    table.play("h1");
    think(&mut table);
    table.computer_plays("h2");
    table.reload();
    assert_eq!(table.moves(), "a1 b2 c3 d4 h1 h2");
}

#[test]
fn drawn_arrows_come_and_go_and_last_until_the_position_changes() {
    let mut table = analysed();
    let [a1, h8] = ["a1", "h8"].map(|name| name.parse().unwrap());
    for (from, to) in [(a1, h8), (a1, a1), (a1, h8)] {
        table.gesture(Gesture::Draw(from, to));
    }
    assert_eq!(table.stage().board.arrows.len(), 1);
    table.press(Command::PreviousMove);
    assert!(table.stage().board.arrows.is_empty());
}

#[test]
fn keys_touch_neither_the_store_nor_the_tree_until_the_typing_pauses() {
    let mut table = analysed();
    let before = (table.store.snapshot(), table.store.reads.get(), table.analysis_view().edition);
    for text in ["g", "go", "good"] {
        table.gesture(Gesture::Comment(text.to_owned()));
        table.wait(200);
    }
    let after = (table.store.snapshot(), table.store.reads.get(), table.analysis_view().edition);
    assert_eq!(after, before);
    table.wait(700);
    table.reload();
    assert_eq!(outline(&table)[1], "e5 f6 good");
}

#[test]
fn what_was_typed_is_saved_on_its_own_move_whatever_happens_next() {
    for next in [Event::Command(Command::PreviousMove), Event::Gesture(Gesture::Visible(false))] {
        let mut table = analysed();
        table.gesture(Gesture::Comment("good".to_owned()));
        table.send(next);
        table.reload();
        assert_eq!(table.analysis_view().tree.lines()[1].comments, [(4, "good".to_owned())]);
    }
}

#[test]
fn a_name_is_listed_and_survives_a_reload_and_a_merge() {
    let mut table = analysed();
    let mut other = Table::on(&Memory::holding(table.store.snapshot()), 2);
    table.gesture(Gesture::Name("  <i>Åsa’s</i> trap ".to_owned()));
    table.reload();
    assert!(table.heading().starts_with("<i>Åsa’s</i> trap · "));

    other.press(Command::Analyse);
    other.play("h1 h2 h3");
    other.send(Event::Restore(table.app.backup().text()));
    let listed = other.app.games_and_analyses().into_iter().filter(|it| it.is_analysis());
    let rows = listed.map(|it| [words::game_heading(it), words::game_detail(it, "Today")]);
    assert_eq!(Vec::from_iter(rows), [["<i>Åsa’s</i> trap", "Flip 8×8\nToday"]]);

    table.gesture(Gesture::Name(" ".to_owned()));
    assert!(table.heading().starts_with("Analysis · "));
}

#[test]
fn naming_one_from_the_start_clears_the_board_for_another() {
    let mut table = Table::at("#game=flip-8");
    for (name, mv) in [("Corner", "a1"), ("Centre", "d4")] {
        table.press(Command::NewAnalysis);
        table.reload();
        assert_eq!(outline(&table), [""]);
        table.play(mv);
        table.gesture(Gesture::Name(name.to_owned()));
    }
    assert_eq!(table.app.games_and_analyses().len(), 2);
}

#[test]
fn deleting_it_closes_it_even_under_another_scene() {
    for above in [None, Some(Command::SetUp)] {
        let mut table = analysed();
        above.into_iter().for_each(|command| table.press(command));
        let id = table.app.games_and_analyses()[0].id().clone();
        table.send(Event::Delete(id));
        above.into_iter().for_each(|_| table.press(Command::Leave));
        assert!(table.is_playing());
        table.press(Command::Analyse);
        assert_eq!(outline(&table), [OUTLINE[0]]);
        assert!(table.app.games_and_analyses().iter().all(|game| !game.is_analysis()));
    }
}

#[test]
fn playing_on_from_a_puzzle_takes_no_side_from_the_open_game() {
    for computer in ["attackers", "defenders"] {
        let mut table = Table::at(&format!("#game=copenhagen&computer={computer}&level=easy"));
        table.follow("#puzzle=f54ac415");
        table.press(Command::Analyse);
        table.press(Command::PlayOn);
        assert!(table.app.games()[0].describe_players().starts_with("You as Defenders"));
    }
}

#[test]
fn playing_on_from_the_open_game_s_analysis_keeps_its_sides() {
    let mut table = analysed();
    table.press(Command::PreviousMove);
    table.press(Command::PlayOn);
    assert_eq!(table.app.games()[0].describe_players(), "You as White · Level 1");
}

#[test]
fn moves_have_the_numbers_of_the_record_whoever_begins() {
    let start = "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/%20d";
    let mut table = Table::at(&format!("#game=brandubh&position={start}&moves=d3e3,d2c2,e3f3"));
    assert!(table.app.record().ends_with("1. d3-e3 d2-c2\n2. e3-f3\n"));
    let listed = [1, 2, 3].map(|ply| words::numbered_move(table.game(), ply));
    assert_eq!(listed, ["1. d3-e3", "d2-c2", "2. e3-f3"]);
    table.press(Command::Analyse);
    let tree = table.analysis_view().tree;
    assert_eq!([1, 2, 3].map(|node| words::tree_move(tree, node, false)), listed);
}
