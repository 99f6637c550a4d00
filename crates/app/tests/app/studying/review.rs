//! The review and second tries.

use longhouse_app::{
    Arrow, Availability, Cause, Command, Event, Gesture, Review, Tint, Weakness, words,
    worker::{Question, Reply, Task},
};

use longhouse_rules::{Side, Square, Variant};

use crate::table::{Table, Verdict::*, game_of};

const FLIP: &str = "#game=flip-8&computer=black&level=1&moves=a1,b2,c3,d4,h1,h2";
const BRANDUBH: &str = "#game=brandubh&computer=defenders&level=medium\
                        &moves=d2c2,d3d2,f4f5,e4e7,f5f7,d5f5,b4b3,d4e4,f7f6,e4e1,d6d3,e1g1";

const HANGING: &str = "#game=brandubh&computer=attackers&level=medium\
                       &moves=b4b5,d5c5,d6d5,e4e3,d2c2,e3e1,f4f1,d3c3";
const GOOD: &str = "#game=brandubh&moves=d2e2,c4c2,d6c6,d3f3,e2f2,e4e1,d1c1";

fn reviewing(link: &str) -> Table {
    let mut table = Table::at(link);
    table.press(Command::Resign);
    table.press(Command::Review);
    table
}

/// As far as White's second move, which is a blunder.
fn half_reviewed() -> Table {
    let mut table = reviewing(FLIP);
    for (line, odds) in [("a1", 0), ("b2", 0), ("e5 e4 e3", 200), ("d4 d5", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table
}

/// White's third move is another, and so is Black's.
fn reviewed() -> Table {
    let mut table = half_reviewed();
    for (line, odds) in [("g7", 900), ("a8", 900), ("b7", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table
}

fn board(table: &Table) -> usize {
    table.stage().board.position.pieces().count()
}

#[test]
fn the_move_that_lets_the_king_out_is_found_in_a_game_that_looked_lost_all_along() {
    let mut table = reviewing(BRANDUBH);
    table.let_engine_work();
    table.send(Event::ShowPly(7));
    assert!(table.status().starts_with("b4-b3 is a blunder. Better was"));
    assert_eq!(table.stage().status.detail, "This lets the king out in three.");
    assert!((20..50).contains(&table.review_view().review.chance(0, Side::ATTACKERS).unwrap()));
}

#[test]
fn a_hanging_piece_is_named_and_ringed_with_the_reply_and_the_better_move_drawn() {
    let mut table = reviewing(HANGING);
    table.let_engine_work();
    table.send(Event::ShowPly(2));
    let stage = table.stage();
    assert_eq!(stage.status.detail, "This puts your defender on c5, where it can be captured.");
    assert_eq!(stage.board.ringed, ["c5".parse().unwrap()]);
    assert_eq!(stage.board.last.unwrap().mv.label(), "d5-c5");
    assert!(stage.board.verdict.is_some() && stage.board.suggestion.is_some());
    assert_eq!(stage.board.arrows, [Arrow::of("d6d5".parse().unwrap(), Tint::Blunder)]);
    assert_eq!(table.review_view().lines[0].moves, ["d6-d5×c5"]);
}

#[test]
fn the_computer_s_pieces_are_not_called_the_player_s() {
    let mut table = reviewing(&HANGING.replace("attackers", "defenders"));
    table.let_engine_work();
    table.send(Event::ShowPly(2));
    assert_eq!(
        table.stage().status.detail,
        "Their move puts the defender on c5, where it can be captured."
    );
}

#[test]
fn a_press_plays_either_line_out_and_a_step_stops_it() {
    let mut table = reviewed();
    table.send(Event::ShowPly(3));
    assert_eq!((board(&table), table.stage().board.verdict), (3, Some(Tint::Blunder)));
    assert!(table.status().ends_with("for no one plain reason."));
    table.gesture(Gesture::FollowLine(0));
    assert_eq!(table.status(), "What it allows. Black played d4.");
    table.wait(1_000);
    assert_eq!((board(&table), table.stage().board.verdict), (5, None));
    table.gesture(Gesture::FollowLine(1));
    assert_eq!((table.status().as_str(), board(&table)), ("The better line. Instead of c3…", 2));
    table.wait(1_000);
    table.press(Command::PreviousMove);
    table.wait(5_000);
    assert!(table.status().starts_with("c3 is a blunder."));
    table.gesture(Gesture::FollowLine(1));
    table.play("e5 e4");
    table.press(Command::NextMove);
    assert_eq!((table.status().as_str(), board(&table)), ("The better line. White played e3.", 5));
    assert_eq!(table.app.availability(Command::NextMove), Availability::Disabled);
    table.play("g1");
    assert_eq!(table.moves(), "a1 b2 e5 e4 e3 g1");
}

#[test]
fn it_opens_on_each_side_s_accuracy_and_the_player_s_key_moments() {
    let table = reviewed();
    assert_eq!(table.status(), "Review finished. You made 2 blunders.");
    let view = table.review_view();
    // White has the engine's move and two blunders; Black the engine's move twice, and a blunder.
    let accuracy = view.accuracy.iter().map(|it| (it.name.as_str(), it.percent));
    assert_eq!(Vec::from_iter(accuracy), [("You", 33), ("Computer", 67)]);
    let moments = view.moments.iter().map(|it| (it.ply, it.number.as_str(), it.grade));
    assert_eq!(
        Vec::from_iter(moments),
        [(3, "Move 2", Tint::Blunder), (5, "Move 3", Tint::Blunder)]
    );
    assert!(view.moments.iter().all(|it| it.player.is_none()));
    assert!(view.is_summary && half_reviewed().review_view().accuracy.is_empty());
}

#[test]
fn the_better_line_has_the_chances_that_the_mistake_gave_up() {
    let mut table = reviewed();
    let outlook = |table: &Table| words::outlook(&table.stage(), &table.review_view());
    table.send(Event::ShowPly(2));
    let before = outlook(&table);
    table.send(Event::ShowPly(3));
    let after = outlook(&table);
    assert_ne!(before, after);
    for (line, expected) in [(1, before), (0, after)] {
        table.gesture(Gesture::FollowLine(line));
        table.wait(1_000);
        assert_eq!(outlook(&table), expected);
    }
}

#[test]
fn a_better_line_that_costs_a_piece_says_what_it_gets_for_it() {
    for (verdict, gain) in [
        (Odds(900), "keeps better chances"),
        (Win(5), "wins by force"),
        (Loss(12), "holds out longer"),
        (Draw, "draws"),
    ] {
        let mut table = reviewing("#game=brandubh&moves=d6f6,d5c5");
        let lines = [("d6f6", Odds(-900)), ("e4e7 f6f7 d5b5", verdict), ("d7d6", Win(1))];
        table.engine_finds(lines[0].0, lines[0].1);
        // A forced result has some positions asked for twice.
        while let Some(ply) = table.request.as_ref().map(|request| game_of(request).plies()) {
            let (line, verdict) = lines[ply];
            table.engine_finds(line, verdict);
        }
        table.send(Event::ShowPly(2));
        table.gesture(Gesture::FollowLine(1));
        let price = format!("This line costs one piece, but {gain}.");
        assert_eq!(table.status(), format!("The better line. Instead of d5-c5… {price}"));
        (0..2).for_each(|_| table.wait(1_000));
        assert!(table.status().ends_with(&format!("captured the defender on e7. {price}")));
    }
}

#[test]
fn a_refused_press_leaves_the_explanation_alone() {
    let mut table = reviewing(HANGING);
    table.let_engine_work();
    table.send(Event::ShowPly(2));
    let explanation = table.status();
    for square in ["c5", "g2", "d6", "a5"] {
        table.click(square);
        assert_eq!(table.status(), explanation);
    }
}

#[test]
fn the_move_that_made_the_loss_forced_is_a_key_moment_however_little_it_cost() {
    let mut table = reviewing(&format!("{FLIP},a8,b7"));
    // White gives up all of a lead, then half of one, then most of one, and then his last hope.
    for (chances_of_black, reply) in [(Odds(900), "b2"), (Odds(0), "d4"), (Odds(300), "h2")] {
        table.engine_finds("e5", Odds(900));
        table.engine_finds(reply, chances_of_black);
    }
    let second_look = ("e5", Odds(-900));
    for (line, verdict) in [("e5", Odds(-900)), ("b7", Win(3)), second_look, ("e5", Loss(2))] {
        table.engine_finds(line, verdict);
    }
    let view = table.review_view();
    let mut own = Vec::from_iter(view.review.mistakes().iter().filter(|it| view.is_own(it)));
    own.sort_by_key(|it| it.cost);
    assert_eq!(Vec::from_iter(own.iter().map(|it| it.ply + 1)), [7, 3, 5, 1]);
    assert_eq!(Vec::from_iter(view.moments.iter().map(|it| it.ply)), [1, 5, 7]);
}

#[test]
fn an_ordinary_move_gives_the_player_s_chances_whoever_made_it() {
    let mut table = reviewed();
    for ply in [1, 2, 4] {
        table.send(Event::ShowPly(ply));
        let chance = table.review_view().chance(ply).unwrap();
        assert_eq!(table.stage().status.detail, format!("Your winning chances: {chance}%."));
    }
}

#[test]
fn moves_with_nothing_left_to_lose_do_not_raise_the_accuracy() {
    let mut table = reviewing(FLIP);
    table.engine_finds("e5", Odds(0));
    // White's first move is a blunder, and Black stays far ahead.
    for (ply, line) in ["b2", "e5", "d4", "e5", "a8", "e5"].into_iter().enumerate() {
        table.engine_finds(line, Odds(if ply % 2 == 0 { 1_200 } else { -1_200 }));
    }
    let review = table.review_view().review;
    assert!((1..10).contains(&review.chance(2, Side::A).unwrap()));
    assert_eq!((review.mistakes().len(), review.accuracy(Side::A)), (1, Some(0)));
}

#[test]
fn a_good_move_that_a_glance_misses_is_a_key_moment() {
    let mut table = reviewing(GOOD);
    table.let_engine_work();
    let good = table.review_view().moments.into_iter().find(|it| it.grade == Tint::Good).unwrap();
    let mover = table.review_view().accuracy[(good.ply + 1) % 2].clone();
    assert_eq!(good.player, Some((mover.name, mover.piece)));
    table.send(Event::ShowPly(good.ply));
    assert!(table.status().contains("is the best move. It was hard to find"));
    assert_eq!(table.stage().board.verdict, Some(Tint::Good));
}

#[test]
fn the_result_gets_the_accuracy_unasked_and_the_review_is_then_ready() {
    let mut table = Table::at(HANGING);
    table.press(Command::Resign);
    assert!(table.play_view().accuracy.is_empty());
    table.let_engine_work();
    let accuracy = table.play_view().accuracy;
    table.press(Command::Review);
    assert_eq!((&table.request, accuracy.len()), (&None, 2));
    assert_eq!(table.review_view().accuracy, accuracy);
    table.press(Command::Leave);
    assert_eq!(table.play_view().accuracy, accuracy);
}

#[test]
fn a_likely_mistake_is_studied_first() {
    let quiet_opening = "#game=copenhagen&moves=k8i8,f4i4,h11h9,g5j5,k4j4,f5j5,i8i5,f6f3,h1h4,f3a3";
    let (mut table, mut searches) = (reviewing(quiet_opening), Vec::new());
    while table.review_view().review.mistakes().is_empty() {
        let request = table.request.take().unwrap();
        if let Task::Review(Question::Line { .. }) = request.task {
            searches.push(game_of(&request).plies());
        }
        table.let_engine_answer(&request);
    }
    assert!(searches.len() == 2 && searches[0] > 0, "{searches:?}");
}

#[test]
fn the_kinds_of_mistake_add_up_until_their_game_is_deleted() {
    let mut table = reviewing(HANGING);
    table.let_engine_work();
    let is_hanging = |it: &&longhouse_app::Mistake| {
        it.side == Side::DEFENDERS && it.explanation.cause == Cause::Hanging
    };
    let count = table.review_view().review.mistakes().iter().filter(is_hanging).count();
    let first = table.app.open_game().clone();
    table.reload();
    table.let_engine_work();
    let hanging = Weakness { cause: Cause::Hanging, game: Variant::Brandubh, count };
    assert!(table.app.weaknesses().games == 1 && table.app.weaknesses().kinds.contains(&hanging));

    table.follow(&HANGING.replace(",f4f1,d3c3", ""));
    table.press(Command::Resign);
    table.let_engine_work();
    assert_eq!(table.app.weaknesses().games, 2);
    let commonest = table.app.weaknesses().kinds[0];
    assert!(commonest.cause == Cause::Hanging && commonest.count > count);
    table.send(Event::Delete(first));
    let left = Weakness { count: commonest.count - count, ..hanging };
    assert!(table.app.weaknesses().games == 1 && table.app.weaknesses().kinds.contains(&left));
}

#[test]
fn every_kind_of_mistake_leads_to_a_lesson_and_puzzles_of_its_family() {
    let games = [Variant::Brandubh, Variant::Flip8];
    for (cause, game) in Cause::all().flat_map(|cause| games.map(|game| (cause, game))) {
        assert_eq!(Cause::try_from(cause.id()), Ok(cause));
        let [lesson, puzzle] = Weakness { cause, game, count: 1 }.links().map(|it| Table::at(&it));
        assert!(matches!(lesson.scene(), Some(longhouse_app::SceneView::Lesson(_))), "{cause:?}");
        let families = [lesson.game().variant().family(), puzzle.puzzle().game.family()];
        assert_eq!(families, [game.family(); 2]);
    }
}

#[test]
fn those_puzzles_keep_to_the_game_in_which_the_mistakes_were_made() {
    for game in [Variant::Brandubh, Variant::Copenhagen, Variant::Destroy12, Variant::Flip10] {
        let [_, puzzles] = Weakness { cause: Cause::Trap, game, count: 1 }.links();
        let mut table = Table::at(&puzzles);
        table.reload();
        for _ in 0..5 {
            assert_eq!(table.puzzle().game, game);
            table.press(Command::Skip);
        }
    }
}

#[test]
fn a_review_as_text_is_read_back_only_whole_and_for_its_own_game() {
    let (table, unfinished) = (reviewed(), half_reviewed());
    let (game, review) = (table.app.game_link().game, table.review_view().review);
    let text = review.to_text(&game).unwrap();
    let read = Review::from_text(&game, &text).unwrap();
    assert!(read.is_complete() && read.mistakes() == review.mistakes());
    assert_eq!(
        (read.accuracy(Side::A), read.chance(3, Side::A)),
        (Some(33), review.chance(3, Side::A))
    );
    assert_eq!(Review::from_text(&game, &text.replace("e5", "a1")), None);
    assert_eq!(Review::from_text(&longhouse_rules::Game::new(game.variant()), &text), None);
    assert_eq!(unfinished.review_view().review.to_text(&game), None);
}

#[test]
fn the_buttons_go_through_the_player_s_own_mistakes() {
    let mut table = reviewed();
    let mut go = |command| {
        table.press(command);
        table.review_view().chosen_ply
    };
    let [next, previous] = [Command::NextMistake, Command::PreviousMistake];
    assert_eq!([next, next, next, previous, previous].map(&mut go), [3, 5, 5, 3, 3]);
    let view = table.review_view();
    let own = view.review.mistakes().iter().map(|mistake| (mistake.ply, view.is_own(mistake)));
    assert_eq!(Vec::from_iter(own), [(2, true), (4, true), (5, false)]);
}

#[test]
fn a_forced_loss_is_blamed_on_a_move_only_after_a_second_look() {
    let mut table = reviewing("#game=brandubh&moves=d2c2,d3e3,c2c1");
    for (line, verdict) in [("d2b2", Odds(-900)), ("d3e3", Odds(900)), ("c2d2", Odds(-900))] {
        table.engine_finds(line, verdict);
    }
    table.engine_finds("d4d1", Win(3));
    for (ply, line, verdict) in [(2, "c2d2", Loss(6)), (0, "d2b2", Odds(-900))] {
        let request = table.request.as_ref().unwrap();
        assert_eq!(game_of(request).plies(), ply);
        assert_eq!(request.task, Task::Review(Question::Line { nodes: 300_000 }));
        table.engine_finds(line, verdict);
    }
    let review = table.review_view().review;
    assert!(review.is_complete() && review.mistakes().iter().map(|mistake| mistake.ply).eq([0]));
}

#[test]
fn a_cancelled_review_asks_no_more_until_resumed() {
    let mut table = reviewing(FLIP);
    table.press(Command::CancelReview);
    table.let_engine_work();
    assert_eq!(table.review_view().review.progress(), (0, 7));
    table.press(Command::ResumeReview);
    assert!(table.request.is_some());
}

#[test]
fn a_second_try_says_why_it_fails() {
    let mut table = reviewing("#game=brandubh&computer=attackers&level=medium&moves=b4b5,d5c5");
    table.let_engine_work();
    table.press(Command::TryAgain);
    assert_eq!(table.moves(), "b4b5");
    table.play("d5c5");
    assert!(table.status().starts_with("That is the move from the game. d5-c5 puts your defender"));
    table.press(Command::TryAgain);
    table.play("e4e3");
    table.let_engine_work();
    assert!(table.status().starts_with("Not that one. e4-e3 "), "{}", table.status());
    table.wait(1_000);
    assert_eq!(table.stage().ply, 3);
}

#[test]
fn a_failed_second_try_is_played_out_only_until_its_point_is_made() {
    let mut table = reviewing("#game=brandubh&computer=attackers&level=medium&moves=b4b5,e4e3");
    for (line, odds) in [("b4b5", -900), ("d3c3", 900), ("d6c6", 900)] {
        table.engine_finds(line, Odds(odds));
    }
    table.press(Command::TryAgain);
    table.play("d5c5");
    table.let_engine_work();
    assert!(table.status().ends_with("where it can be captured."), "{}", table.status());
    (0..8).for_each(|_| table.wait(1_000));
    assert_eq!((table.stage().ply, table.game().turns()[2].captures.len()), (3, 1));
}

#[test]
fn a_second_try_may_be_any_move_that_is_nearly_as_good() {
    let mut table = reviewing("#game=copenhagen&computer=defenders&level=easy&moves=f2b2,f4c4");
    table.let_engine_work();
    let better = table.review_view().review.mistakes()[0].better();
    let mirrored = |square: Square| Square::new(10 - square.file(), square.rank());
    let twin = format!("{}{}", mirrored(better.origin().unwrap()), mirrored(better.target()));
    table.press(Command::TryAgain);
    table.play(&twin);
    table.let_engine_work();
    assert!(table.status().starts_with("That works too!"));
    assert_eq!(table.stage().board.suggestion, Some(better));
    table.press(Command::PlayOn);
    assert_eq!(table.moves(), twin);
}

#[test]
fn second_tries_start_from_the_mistake_on_the_board_and_cover_them_all() {
    let mut table = reviewed();
    table.send(Event::ShowPly(5));
    table.press(Command::TryAgain);
    assert_eq!((table.heading().as_str(), board(&table)), ("Try again · Flip 8×8 · 2 of 2", 4));
    table.press(Command::Skip);
    assert_eq!((table.heading().as_str(), board(&table)), ("Try again · Flip 8×8 · 1 of 2", 2));
    table.press(Command::Skip);
    assert_eq!(table.status(), "That was the last one. You have been through every mistake.");
    assert_eq!(table.review_view().chosen_ply, 3);
}

#[test]
fn second_tries_begun_early_wait_for_the_rest_of_the_review() {
    let mut table = half_reviewed();
    table.press(Command::TryAgain);
    table.press(Command::Skip);
    assert!(table.status().starts_with("Looking for another mistake…"));
    table.engine_finds("g7", Odds(900));
    table.engine_finds("a8", Odds(900));
    assert!(table.status().starts_with("h1 was a blunder. Find a better move for White."));
}

#[test]
fn playing_on_from_a_mistake_keeps_the_side_and_takes_the_mistake_back() {
    let mut table = reviewed();
    table.send(Event::ShowPly(3));
    table.press(Command::PlayOn);
    assert_eq!((table.moves().as_str(), table.stage().board.is_movable), ("a1 b2", true));
}

#[test]
fn a_failed_worker_is_told_of_in_a_review_too() {
    let mut table = reviewing(FLIP);
    for _ in 0..3 {
        table.send(Event::Worker(Reply::Failed("it crashed".to_owned())));
    }
    assert_eq!(table.status(), "The computer has stopped. Your game is kept.");
}

#[test]
fn a_review_that_was_left_is_not_made_again() {
    let mut table = reviewed();
    table.press(Command::Leave);
    table.press(Command::Review);
    assert!(table.status().starts_with("Review finished.") && table.request.is_none());
}

#[test]
fn a_second_try_gives_a_hint_shows_the_answer_and_outlasts_a_reload() {
    let mut table = reviewed();
    table.press(Command::TryAgain);
    table.reload();
    table.press(Command::Hint);
    assert_eq!(table.status(), "Hint: play on rank 5.");
    table.press(Command::Reveal);
    table.wait(1_000);
    assert_eq!(table.moves(), "a1 b2 e5");
}
