//! Playing a friend by link.

use longhouse_app::{Availability, Command, Event, Gesture, Sent, words};
use longhouse_rules::Family;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::table::{Memory, Table};

impl Table {
    pub fn send_move(&mut self) -> String {
        assert_eq!(self.app.availability(Command::Send), Availability::Enabled);
        let link = self.app.message().unwrap().fragment;
        self.press(Command::Send);
        self.gesture(Gesture::Sent(Sent::Shared));
        link
    }

    fn answer_with(&mut self, mv: &str) -> String {
        self.play(mv);
        self.send_move()
    }

    pub fn can(&self, command: Command) -> bool {
        self.app.availability(command) == Availability::Enabled
    }
}

fn elsewhere(link: &str) -> Table {
    let mut table = Table::on(&Memory::default(), 2);
    table.follow(link);
    table
}

/// Anna has White, and Bo has opened her first move.
fn friends() -> (Table, Table, String) {
    let mut anna = Table::new();
    let setup = anna.app.setup(Family::RuinLink);
    anna.send(Event::Invite(setup, [" Anna\n", "Bo"].map(str::to_owned)));
    let link = anna.answer_with("a1");
    (anna, elsewhere(&link), link)
}

#[test]
fn the_first_link_tells_who_invites_which_side() {
    let (anna, bo, _) = friends();
    assert_eq!(bo.status(), "An invitation from Anna to play Black. Anna played a1. Your move.");
    assert_eq!(
        anna.status(),
        "Waiting for Bo. You played a1. Open or paste the link that comes back."
    );
    assert_eq!(bo.play_view().players.map(|player| player.name), ["Anna", "You"]);
    assert!(!bo.play_view().face_to_face);
}

#[test]
fn a_friend_who_moves_first_is_sent_the_empty_board_which_both_then_keep() {
    let mut anna = Table::at("#game=brandubh&friend=attackers");
    let mut bo = elsewhere(&anna.send_move());
    for table in [&mut anna, &mut bo] {
        table.follow("#game=brandubh");
        assert_eq!(table.listed(), ["0 moves"]);
    }
}

#[test]
fn each_device_moves_one_side_and_only_an_unsent_move_can_be_undone() {
    let (mut anna, mut bo, link) = friends();
    anna.click("h8");
    assert_eq!(
        (anna.moves().as_str(), anna.can(Command::Undo), anna.send_move()),
        ("a1", false, link)
    );
    assert!(!bo.can(Command::Undo) && !bo.can(Command::Send));

    bo.play("c3");
    bo.reload();
    assert_eq!(bo.status(), "Not sent yet. You played c3.");
    bo.press(Command::Undo);
    assert!(!bo.can(Command::Undo));
    bo.play("b2");
    assert_eq!(bo.app.message().unwrap().text, "Your turn: move 2, after my b2");
    anna.follow(&bo.send_move());
    assert_eq!(
        (anna.status().as_str(), anna.lines(), bo.lines()),
        ("Your move. Bo played b2.", vec!["a1 b2".into()], vec!["a1 b2".into()])
    );
}

#[test]
fn help_waits_until_the_game_is_over() {
    let (_, mut bo, _) = friends();
    let help = [Command::Analyse, Command::SetUp, Command::Review];
    assert!(!bo.can(Command::Hint) && !help.iter().any(|&command| bo.can(command)));
    bo.press(Command::Resign);
    assert!(help.iter().all(|&command| bo.can(command)));
}

#[test]
fn an_old_link_an_own_link_and_the_same_one_twice_change_nothing() {
    let (mut anna, mut bo, first) = friends();
    let second = bo.answer_with("b2");
    anna.follow(&second);
    let third = anna.answer_with("c3");
    let stored = anna.store.snapshot();
    for (link, told) in
        [(&first, "your own link"), (&second, "an old link"), (&third, "your own link")]
    {
        anna.follow(link);
        assert!(
            anna.status().starts_with("Waiting for Bo.") && anna.status().contains(told),
            "{}",
            anna.status()
        );
        assert_eq!((anna.stage().ply, anna.store.snapshot()), (3, stored.clone()));
    }
}

#[test]
fn a_game_can_go_on_in_a_chat_app_s_browser_and_come_home() {
    let (mut anna, mut bo, first) = friends();
    // She tries her own link there first, which that browser takes for an invitation.
    let mut in_chat = elsewhere(&first);
    in_chat.follow(&bo.answer_with("b2"));
    assert_eq!(in_chat.status(), "Your move. That link is for White, so you now have that side.");
    bo.follow(&in_chat.answer_with("c3"));
    anna.follow(&bo.answer_with("d5"));
    assert_eq!(anna.status(), "Your move. Bo played d5.");
    assert_eq!([anna.lines(), bo.lines()], [["a1 b2 c3 d5"]; 2]);
}

#[test]
fn a_browser_that_guessed_the_wrong_side_is_put_right_by_an_old_link_too() {
    let (mut anna, mut bo, _) = friends();
    let second = bo.answer_with("b2");
    anna.follow(&second);
    let mut in_chat = elsewhere(&anna.answer_with("c3"));
    assert_eq!((anna.app.own_name(), in_chat.app.own_name()), (Some("Anna"), None));
    in_chat.follow(&second);
    assert!(in_chat.status().starts_with("Waiting for Bo. That link is for White"));
    assert_eq!(in_chat.lines(), ["a1 b2 c3"]);
}

#[test]
fn a_shared_game_is_for_onlookers_and_leaves_the_move_unsent() {
    let (_, mut bo, _) = friends();
    bo.play("b2");
    let onlooker = elsewhere(&bo.app.game_link().sealed());
    assert_eq!(
        (onlooker.moves().as_str(), onlooker.play_view().by_link.is_some()),
        ("a1 b2", false)
    );
    bo.click("h8");
    assert_eq!(bo.status(), "Not sent yet. Send your move, or undo it.");
}

#[test]
fn a_resignation_that_crosses_a_move_leaves_both_with_one_list_whatever_became_of_the_move() {
    for (is_sent, is_opened) in [(false, false), (true, false), (true, true)] {
        let (mut anna, mut bo, _) = friends();
        anna.press(Command::Resign);
        let resignation = anna.send_move();
        bo.play("b2");
        let crossing = is_sent.then(|| bo.send_move());
        let backup = bo.app.backup().text();
        bo.follow(&resignation);
        assert_eq!(
            bo.status(),
            "You win as Black! Anna resigned. The move that crossed it is left out."
        );
        bo.send(Event::Restore(backup));
        for link in crossing.iter().filter(|_| is_opened) {
            [&mut anna, &mut bo].into_iter().for_each(|table| table.follow(link));
        }
        assert_eq!([anna.lines(), bo.lines()], [["a1"]; 2]);
        assert_eq!([anna.listed(), bo.listed()], [["Lost"], ["Won"]]);
        assert!(!anna.can(Command::Undo) && !bo.can(Command::Undo));
        assert!(anna.can(Command::Rematch) && bo.can(Command::Rematch));
        assert!(bo.app.record().contains("b2 crossed the resignation"));
    }
}

#[test]
fn a_resignation_that_is_not_sent_yet_comes_after_the_friend_s_move() {
    let (mut anna, mut bo, _) = friends();
    anna.press(Command::Resign);
    anna.follow(&bo.answer_with("b2"));
    bo.follow(&anna.send_move());
    assert_eq!([anna.lines(), bo.lines()], [["a1 b2"]; 2]);
    assert_eq!([anna.listed(), bo.listed()], [["Lost"], ["Won"]]);
}

#[test]
fn a_resignation_from_far_back_takes_no_moves_away_unasked() {
    let (mut anna, mut bo, first) = friends();
    anna.follow(&bo.answer_with("b2"));
    let mut stale = elsewhere(&first);
    stale.press(Command::Resign);
    anna.follow(&stale.send_move());
    assert!(anna.status().starts_with("This link parts from your game"), "{}", anna.status());
    assert_eq!(anna.lines(), ["a1", "a1 b2"]);
}

#[test]
fn what_is_done_by_mistake_on_one_s_own_link_does_not_settle_the_side() {
    for (tap, command, kept) in [
        (Some("h8"), Some(Command::Undo), vec!["a1 b2"]),
        (Some("b2"), None, vec!["a1 b2"]),
        (Some("h8"), None, vec!["a1 b2", "a1 h8"]),
        (None, Some(Command::Resign), vec!["a1", "a1 b2"]),
    ] {
        let (_, mut bo, first) = friends();
        let mut in_chat = elsewhere(&first);
        tap.into_iter().for_each(|square| in_chat.play(square));
        command.into_iter().for_each(|command| in_chat.press(command));
        in_chat.follow(&bo.answer_with("b2"));
        assert!(in_chat.status().starts_with("Your move. That link is for White"));
        assert_eq!(in_chat.lines(), kept);
        bo.follow(&in_chat.answer_with("c3"));
        assert_eq!(bo.status(), "Your move. Anna played c3.");
    }
}

#[test]
fn the_inviter_is_not_invited_by_the_first_answer_in_any_browser() {
    let mut anna = Table::at("#game=flip-8&friend=white&first=Bo");
    let mut bo = elsewhere(&anna.send_move());
    assert!(bo.status().starts_with("An invitation to play White."));
    let answer = bo.answer_with("a1");
    assert_eq!(bo.app.message().unwrap().text, "Your turn: move 1, after my a1");
    assert_eq!(bo.send_move(), answer);
    anna.follow(&answer);
    for mut table in [anna, elsewhere(&answer)] {
        table.reload();
        assert_eq!(table.status(), "Your move. Bo played a1.");
    }
}

#[test]
fn the_invited_player_s_name_travels_and_an_old_link_does_not_change_it() {
    let mut anna = Table::at("#game=flip-8&friend=black");
    let mut bo = elsewhere(&anna.answer_with("a1"));
    assert!(bo.status().ends_with("Add your name under More."));
    let mut links = Vec::new();
    for (name, [his, hers]) in [("Bo", ["b2", "c3"]), (" Bosse\n", ["d5", "h8"])] {
        bo.gesture(Gesture::Name(name.to_owned()));
        links.push(bo.answer_with(his));
        anna.follow(links.last().unwrap());
        assert_eq!(anna.status(), format!("Your move. {} played {his}.", name.trim()));
        bo.follow(&anna.answer_with(hers));
    }
    anna.follow(&links[0]);
    assert!(anna.status().starts_with("Waiting for Bosse."));
    assert_eq!(bo.app.name_in_open_game(), Some("Bosse"));
}

#[test]
fn rematch_waits_until_the_ending_has_been_sent() {
    let mut winner = Table::at("#game=brandubh&friend=attackers&position=/7/7/7/K6/7/5t1/7/ d");
    winner.play("a4a1");
    let (_, mut loser, _) = friends();
    loser.press(Command::Resign);
    for mut table in [winner, loser] {
        assert!(table.status().contains("Not sent yet.") && !table.can(Command::Rematch));
        table.send_move();
        assert!(table.can(Command::Rematch));
    }
}

#[test]
fn a_sheet_that_reports_back_late_marks_no_other_move_as_sent() {
    let (_, mut bo, _) = friends();
    bo.play("b2");
    bo.press(Command::Send);
    bo.press(Command::Undo);
    bo.play("c3");
    bo.gesture(Gesture::Sent(Sent::Shared));
    assert_eq!(bo.status(), "Not sent yet. You played c3.");
}

#[test]
fn both_may_offer_the_rematch_and_results_are_tallied_by_friend_alone() {
    let (mut anna, mut bo, _) = friends();
    for _ in 0..2 {
        bo.press(Command::Resign);
        anna.follow(&bo.send_move());
        [&mut anna, &mut bo].into_iter().for_each(|table| table.press(Command::Rematch));
        assert_eq!(anna.app.open_game(), bo.app.open_game());
        assert_ne!(anna.can(Command::Send), bo.can(Command::Send));
    }
    let tally = |table: &Table| words::friend_figures(&table.app.stats());
    assert_eq!(tally(&anna), [("Bo".into(), "2 won, 0 lost".into())]);
    assert_eq!(tally(&bo), [("Anna".into(), "0 won, 2 lost".into())]);
    assert!(anna.app.stats().boards.is_empty());
    anna.press(Command::ResetStats);
    assert_eq!(tally(&anna), []);
}

#[test]
fn after_a_reset_no_link_brings_the_game_back_unless_the_player_says_so() {
    let (mut anna, mut bo, first) = friends();
    let second = bo.answer_with("b2");
    bo.press(Command::Resign);
    let last = bo.send_move();
    anna.follow(&last);
    anna.press(Command::ResetStats);
    anna.reload();
    for link in [&first, &second, &last] {
        anna.follow(link);
        assert_eq!(anna.notices(), "That link is of a game that you deleted or reset.");
        assert_eq!((anna.lines(), anna.app.stats()), Default::default());
    }
    anna.press(Command::BringBack);
    anna.reload();
    assert_eq!((anna.lines(), anna.listed()), (vec!["a1 b2".into()], vec!["Won".into()]));
}

#[test]
fn a_contradiction_says_where_they_part_and_either_choice_keeps_both() {
    for (choice, goes_on) in [(Command::Leave, "a1 b2"), (Command::AcceptFriendsVersion, "a1 h8")] {
        let (mut anna, mut bo, first) = friends();
        anna.follow(&bo.answer_with("b2"));
        let (id, other) = (anna.app.open_game().clone(), elsewhere(&first).answer_with("h8"));
        for _ in 0..2 {
            anna.follow(&other);
            assert!(
                anna.status().contains("at move 1. You have b2, and the link has h8."),
                "{}",
                anna.status()
            );
        }
        anna.press(choice);
        anna.reload();
        assert_eq!((anna.moves().as_str(), anna.app.open_game()), (goes_on, &id));
        assert_eq!(anna.lines(), ["a1 b2", "a1 h8"]);
        assert!(anna.status().starts_with("Your move."));
    }
}

#[test]
fn two_resignations_that_cross_are_a_contradiction() {
    let (mut anna, mut bo, _) = friends();
    [&mut anna, &mut bo].into_iter().for_each(|table| table.press(Command::Resign));
    anna.follow(&bo.send_move());
    assert!(anna.status().contains("You have White resigning, and the link has Black resigning."));
    anna.press(Command::AcceptFriendsVersion);
    assert!(anna.status().starts_with("You win"));
    assert_eq!(anna.listed().len(), 2);
}

#[test]
fn a_plain_link_with_the_game_s_id_does_not_move_in_it() {
    let (mut anna, ..) = friends();
    anna.follow(&format!("#game=destroy-8&id={}&moves=a1,b2,c3", anna.app.open_game()));
    assert_eq!(anna.lines(), ["a1", "a1 b2 c3"]);
}

#[test]
fn a_backup_takes_nothing_back_that_was_sent() {
    let (_, mut bo, _) = friends();
    bo.play("b2");
    let backup = bo.app.backup().text();
    bo.send_move();
    bo.send(Event::Restore(backup));
    assert!(!bo.can(Command::Undo) && bo.listed().len() == 1);
}

#[test]
fn whatever_links_are_opened_in_whatever_order_there_is_one_game() {
    for seed in 0..20 {
        let ((anna, bo, first), mut random) = (friends(), Pcg32::seed_from_u64(seed));
        let (mut tables, mut links, resigner) = ([anna, bo], vec![first], seed as usize % 2);
        for _ in 0..300 {
            let who = random.random_range(0..2);
            let table = &mut tables[who];
            match random.random_range(0..100) {
                0 if who == resigner => table.press(Command::Resign),
                0..10 => table.press(Command::Undo),
                10..15 => table.reload(),
                15..40 => links.extend(table.can(Command::Send).then(|| table.send_move())),
                40..50 => table.follow(links.choose(&mut random).unwrap()),
                50..70 => table.follow(links.last().unwrap()),
                _ => {
                    let mv = table.stage().game.legal_moves().choose(&mut random).copied();
                    mv.into_iter().for_each(|mv| table.play(&mv.to_string()));
                }
            }
        }
        for who in [0, 1, 0, 1] {
            if tables[who].can(Command::Send) {
                let link = tables[who].send_move();
                tables[1 - who].follow(&link);
            }
        }
        let [anna, bo] = tables.map(|table| (table.lines(), table.app.games()[0].ending()));
        assert!(anna == bo && anna.0.len() == 1, "seed {seed}: {anna:?} {bo:?}");
    }
}

#[test]
fn the_inviter_s_own_link_says_nothing_false_in_any_browser() {
    for (names, from) in [("", ""), ("&first=Anna&second=Bo", " from Anna")] {
        let mut anna = Table::at(&format!("#game=flip-8&friend=black{names}"));
        let link = anna.answer_with("a1");
        anna.follow(&link);
        assert!(anna.status().contains("That was your own link"), "{}", anna.status());
        let status = elsewhere(&link).status();
        assert!(status.starts_with(&format!("An invitation{from} to play Black.")), "{status}");
    }
}

#[test]
fn an_old_link_brought_back_twice_leaves_what_was_played_in_its_copy() {
    let (mut anna, mut bo, first) = friends();
    bo.press(Command::Resign);
    anna.follow(&bo.send_move());
    anna.send(Event::Delete(anna.app.open_game().clone()));
    for mv in ["b2", "c3"] {
        anna.follow(&first);
        anna.press(Command::BringBack);
        anna.play(mv);
    }
    assert_eq!(anna.lines(), ["a1 b2 c3"]);
}

#[test]
fn a_rematch_does_not_take_the_place_of_a_deleted_one() {
    let (mut anna, mut bo, _) = friends();
    let first = anna.app.open_game().clone();
    for _ in 0..2 {
        bo.press(Command::Resign);
        anna.follow(&bo.send_move());
        bo.press(Command::Rematch);
    }
    anna.send(Event::Delete(anna.app.open_game().clone()));
    anna.send(Event::Open(first));
    anna.press(Command::Rematch);
    anna.press(Command::Resign);
    assert_eq!(words::friend_figures(&anna.app.stats())[0].1, "2 won, 1 lost");
}

#[test]
fn the_line_beside_send_move_says_what_it_sends_and_that_it_was_copied() {
    let mut table = Table::at("#game=flip-8&friend=black");
    table.play("d4");
    assert!(table.status().ends_with("Send move sends it, with the invitation."));
    table.press(Command::Send);
    table.gesture(Gesture::Sent(Sent::Copied));
    assert_eq!(table.stage().status.lead, "Link copied.");
    table.press(Command::Resign);
    assert!(table.play_view().result.unwrap().rating.name.ends_with("Send move sends the result."));
}
