//! The talk with the worker.

use longhouse_app::{
    Command, Event, PlayerState,
    worker::{Answer, Reply, Thinker},
};
use longhouse_engine::{StoppedClock, weights};
use longhouse_rules::Variant;

use crate::table::{AGAINST_COMPUTER, Table};

#[test]
fn the_real_engine_answers_through_the_protocol() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    let request = serde_json::to_string(&table.request.take().unwrap()).unwrap();
    let mut thinker = Thinker::new(Variant::Brandubh, weights(Variant::Brandubh)).unwrap();
    table.send(Event::Worker(
        thinker.answer(&serde_json::from_str(&request).unwrap(), &StoppedClock),
    ));
    assert_eq!(table.stage().ply, 1, "a quick reply waits a moment");
    table.wait(500);
    assert_eq!(table.stage().ply, 2);
}

#[test]
fn the_worker_is_fetched_once_the_page_has_appeared_or_as_soon_as_it_is_needed() {
    let mut table = Table::at(AGAINST_COMPUTER);
    assert_eq!(table.workers_started, 0);
    table.wait(1_000);
    assert_eq!(table.workers_started, 1);

    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    assert!(table.request.is_some());
}

#[test]
fn two_players_fetch_the_worker_once_a_review_is_on_offer() {
    let mut table = Table::at("#game=brandubh&moves=d2c2,d3e3");
    table.wait(1_000);
    assert_eq!(table.workers_started, 0);
    table.press(Command::Resign);
    assert_eq!((table.workers_started, &table.request), (1, &None));
    table.press(Command::Review);
    assert!(table.workers_started == 1 && table.request.is_some());
}

#[test]
fn an_answer_to_an_undone_move_is_never_played() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    let (stale, workers) = (table.request.clone().unwrap(), table.workers_started);
    table.press(Command::Undo);
    assert_eq!(table.workers_started, workers + 1, "the search was cut short");
    table.play("d2c2");
    table.reply_to(&stale, Answer::Move("d3e3".parse().unwrap()));
    table.wait(500);
    assert_eq!(table.moves(), "d2c2");
    table.computer_plays("d3f3");
    assert_eq!(table.moves(), "d2c2 d3f3");
}

#[test]
fn a_reload_on_the_computers_turn_asks_again() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    table.reload();
    table.computer_plays("d3e3");
    assert_eq!(table.status(), "Your move. The defenders moved d3 to e3.");
}

#[test]
fn a_silent_worker_is_replaced() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.wait(1_000);
    table.play("d2c2");
    let workers = table.workers_started;
    table.wait(4_000);
    assert_eq!(table.workers_started, workers + 1);
    table.computer_plays("d3e3");
    assert_eq!(table.moves(), "d2c2 d3e3");
}

#[test]
fn a_worker_that_keeps_failing_is_reported_and_can_be_tried_again() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.wait(1_000);
    table.play("d2c2");
    for _ in 0..3 {
        table.send(Event::Worker(Reply::Failed("it crashed".to_owned())));
    }
    assert_eq!(table.notices(), "The computer could not play: it crashed. Your game is kept.");
    assert_eq!(table.app.next_wake(), None);
    table.press(Command::RestartComputer);
    table.computer_plays("d3e3");
    assert_eq!((table.moves().as_str(), table.notices().as_str()), ("d2c2 d3e3", ""));
}

#[test]
fn setting_the_clock_back_stalls_nothing() {
    const HOUR: u64 = 3_600_000;
    let mut table = Table::at(AGAINST_COMPUTER);
    let mut watcher = Table::on(&table.store, 2);
    table.play("d2c2");
    watcher.send(Event::StoreChanged(None));
    let request = table.request.take().unwrap();
    table.reply_to(&request, Answer::Move("d3e3".parse().unwrap()));
    for (tab, pause) in [(&mut watcher, 3_000), (&mut table, 500)] {
        tab.now -= HOUR;
        tab.send(Event::Wake);
        tab.wait(pause);
    }
    assert_eq!(table.moves(), "d2c2 d3e3");
    assert!(watcher.request.is_some_and(|request| request.asked <= watcher.now));
}

#[test]
fn a_stalled_download_is_not_passed_off_as_thinking() {
    let mut table = Table::at("#game=brandubh&computer=attackers");
    table.wait(1_000);
    assert!(table.status().starts_with("The computer is thinking…"));
    table.wait(1_000);
    assert!(table.status().starts_with("The computer is still loading…"));
    assert_eq!(table.play_view().players[0].state, PlayerState::ToMove);
    table.send(Event::Worker(Reply::Loaded(Variant::Brandubh)));
    assert!(table.status().starts_with("The computer is thinking…"));
}

#[test]
fn a_whole_game_against_the_real_engine_is_told_and_counted() {
    for link in
        ["#game=brandubh&computer=defenders&level=medium", "#game=flip-8&computer=black&level=2"]
    {
        let mut table = Table::at(link);
        while table.game().outcome().is_none() {
            table.play(&table.game().legal_moves()[0].to_string());
            table.request.take().iter().for_each(|request| table.let_engine_answer(request));
            table.wait(500);
        }
        let status = table.status();
        let results = ["You win", "The computer wins", "It is a draw"];
        assert!(
            results.iter().any(|it| status.starts_with(it)) && status.ends_with('.'),
            "{status}"
        );
        assert_eq!(table.app.stats().total.games(), 1);
    }
}

#[test]
fn an_answer_for_a_game_that_was_left_is_never_played() {
    for (next_game, mv, reply) in
        [(AGAINST_COMPUTER, "d6e6", "c4c1"), ("#game=flip-8&computer=black", "e4", "a1")]
    {
        let mut table = Table::at(AGAINST_COMPUTER);
        table.play("d2e2");
        let stale = table.request.clone().unwrap();
        table.follow(next_game);
        table.play(mv);
        table.reply_to(&stale, Answer::Move("d3b3".parse().unwrap()));
        table.wait(500);
        assert_eq!(table.moves(), mv);
        table.computer_plays(reply);
        assert_eq!(table.moves(), format!("{mv} {reply}"));
    }
}

#[test]
fn a_screen_reader_is_told_the_player_s_move_again_with_the_reply_and_only_then() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.play("d2c2");
    table.send(Event::Hover(None));
    assert_eq!(table.stage().recap, "");
    table.computer_plays("d3e3");
    assert_eq!(table.stage().recap.trim(), "You moved d2 to c2.");
    table.click("c2");
    assert_eq!(table.stage().recap, "");
}
