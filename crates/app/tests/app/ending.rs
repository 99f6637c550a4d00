//! The result card, and the computer's offer to give up.

use longhouse_app::{Availability, Command, Difficulty, Event, ResultCard, words};
use longhouse_engine::Strength;
use longhouse_rules::{Side, Variant};

use crate::{
    matching::{AUTO, opponent},
    table::{AGAINST_COMPUTER, Table},
};

/// White has 32 pieces and Black two.
const ROUT: &str =
    "#game=destroy-8&computer=black&position=/WWWWWWWW/WWWWWWWW/WWWWWWWW/WWWWWWWW/8/8/8/B6B/ w";

fn card(table: &Table) -> ResultCard {
    table.play_view().result.expect("the game is over")
}

#[test]
fn the_card_tells_any_first_or_best_as_of_that_game() {
    let mut table = Table::at(AUTO);
    assert_eq!(table.play_view().result, None);
    table.play_winning_line();
    let (first, id) = (card(&table), table.app.open_game().clone());
    assert_eq!(
        [&first.headline, &first.rating.name],
        ["You won", "Your rating shows after 4 more games"]
    );
    assert_eq!(first.rating.remark, "Your first win at Brandubh");
    table.press(Command::Rematch);
    let seated = table.play_view().players[0].detail.replace("Defenders ·", "strength");
    assert_eq!(first.next_opponents, [seated.as_str(); 2]);
    table.play_winning_line();
    assert_eq!(card(&table).rating.remark, "Your strongest opponent beaten");
    table.send(Event::Open(id));
    assert_eq!(card(&table).rating, first.rating);
}

#[test]
fn a_rating_shows_no_figure_while_it_is_provisional() {
    let mut table = Table::at(AUTO);
    table.play_winning_line();
    for games in 2..=5 {
        table.press(Command::Rematch);
        table.lose();
        let ResultCard { headline, reason, rating, .. } = card(&table);
        assert_eq!([headline, reason], ["You lost", "You resigned."]);
        let recorded = table.app.stats().rating(Variant::Brandubh);
        let easy: Strength = "easy".parse().unwrap();
        let remark = words::level_remark(&recorded, Difficulty::Fixed(easy), easy, Some(Side::A));
        if games < 5 {
            assert!(
                rating.name.starts_with(&format!("Your rating shows after {} more", 5 - games))
            );
            assert_eq!([rating.figure, rating.change, remark], ["", "", "Easy · 600"]);
        } else {
            assert_eq!(
                [&rating.name, &rating.figure],
                ["Brandubh rating", &words::grouped(recorded.now().unwrap())]
            );
            assert!(rating.change.starts_with('−') && remark.ends_with("you"), "{remark}");
        }
    }
}

#[test]
fn a_game_that_is_not_rated_shows_no_rating() {
    let mut table = Table::at(AGAINST_COMPUTER);
    table.take_hint();
    table.play_winning_line();
    assert_eq!(
        (card(&table).rating.figure.as_str(), card(&table).rating.name.as_str()),
        ("", "With help, so not rated")
    );
    for (link, headline) in [
        (format!("{AGAINST_COMPUTER}&moves=d2c2,d3e3"), "You lost"),
        ("#game=brandubh".to_owned(), "Defenders won"),
    ] {
        table.follow(&link);
        table.press(Command::Resign);
        let card = card(&table);
        assert_eq!((card.headline.as_str(), card.rating.figure.as_str()), (headline, ""));
    }
}

#[test]
fn a_win_offers_a_stronger_opponent_and_any_result_the_other_side() {
    let mut table = Table::new();
    let step_up = "medium".parse::<Strength>().unwrap().rating(Variant::Brandubh).min(800);
    table.win();
    table.press(Command::Stronger);
    assert_eq!(opponent(&table), step_up);
    table.press(Command::Resign);
    assert_eq!(table.app.availability(Command::Stronger), Availability::Hidden);
    table.press(Command::SwapSides);
    assert_eq!(
        (table.play_view().players[1].piece.side(), opponent(&table)),
        (Side::DEFENDERS, step_up)
    );
    table.follow(&AGAINST_COMPUTER.replace("easy", "hard"));
    table.play_winning_line();
    assert_eq!(table.app.availability(Command::Stronger), Availability::Hidden);
}

#[test]
fn the_computer_offers_to_give_up_only_when_the_engine_sees_no_hope() {
    let mut table = Table::at(ROUT);
    table.engine_says("a5", 98);
    assert!(!table.is_offered_surrender() && table.request.is_none());
    table.play("b5");
    table.computer_plays("d7");
    table.engine_says("a5", 100);
    table.reload();
    assert!(table.status().starts_with("Your move. The computer offers to give up."));
    table.press(Command::AcceptSurrender);
    assert!(table.status().starts_with("You win as White! Black resigned."));

    for link in ["#game=destroy-8&computer=black", &ROUT.replace("&computer=black", "")] {
        assert_eq!(Table::at(link).request, None);
    }
}

#[test]
fn the_offer_waits_for_a_player_who_is_looking_back() {
    let mut table = Table::at(&format!("{ROUT}&moves=b5,d7"));
    table.press(Command::PreviousMove);
    table.engine_says("a5", 100);
    assert!(!table.is_offered_surrender());
    table.press(Command::Last);
    table.engine_says("a5", 100);
    assert!(table.is_offered_surrender());
}

#[test]
fn an_offer_that_is_declined_or_ignored_is_not_made_again() {
    for is_declined in [true, false] {
        let mut table = Table::at(ROUT);
        table.engine_proves("a5", 9);
        if is_declined {
            table.press(Command::DeclineSurrender);
            assert!(!table.is_offered_surrender());
        }
        table.play("b5");
        table.computer_plays("d7");
        table.reload();
        assert!(!table.is_offered_surrender() && table.request.is_none());
    }
}

#[test]
fn a_capture_stays_marked_through_the_reply_and_no_longer() {
    for (link, capture, victim, reply, next) in [
        ("destroy-8&computer=black&position=/8/8/8/2WW3B/8/8/8/8/ w", "e4", "h4", "a1", "a8"),
        (
            "brandubh&computer=defenders&position=/7/tT5/7/3K3/7/2t1T2/7/ a",
            "c6c2",
            "b2",
            "e6e5",
            "a2a3",
        ),
    ] {
        let mut table = Table::at(&format!("#game={link}"));
        let is_marked = |table: &Table| {
            table.stage().board.describe(victim.parse().unwrap()).contains("captured here")
        };
        table.play(capture);
        table.computer_plays(reply);
        assert_eq!(table.stage().board.before.map(|turn| turn.mv), capture.parse().ok());
        assert!(is_marked(&table));
        table.play(next);
        assert!(!is_marked(&table));
    }
}
