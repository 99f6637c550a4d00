//! What is written reads back, and nothing that is read panics.

use longhouse_rules::{
    Game, Move, Position, Side, Turn, Variant,
    record::{Allowance, Clocks, Details, Forfeit, ForfeitCause, Record},
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use super::written;
use crate::{properties::positions, seeded};

fn games() -> impl Strategy<Value = Game> {
    let starts = prop_oneof![select(&Variant::ALL[..]).prop_map(Position::start), positions()];
    let starts = starts
        .prop_filter("gets a notice", |start| start.passed() != Position::start(start.variant()));
    (starts, vec(any::<Index>(), 0..150)).prop_map(|(start, choices)| {
        let mut game = Game::from_position(start);
        for choice in choices {
            let moves = game.legal_moves();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        game
    })
}

/// Any text that a tag can hold as it is.
fn names() -> impl Strategy<Value = Option<String>> {
    let letters =
        any::<char>().prop_filter("fits a tag", |c| !c.is_control() && !"[]\u{fffd}".contains(*c));
    vec(letters, 0..12).prop_map(|letters| {
        Some(String::from_iter(letters).trim().to_owned()).filter(|name| !name.is_empty())
    })
}

/// Comments made of all that means something in a record.
fn comments() -> impl Strategy<Value = String> {
    vec(select(&PIECES[..]), 1..8).prop_map(|pieces| pieces.concat().trim().to_owned())
}

fn clocks() -> impl Strategy<Value = Clocks> {
    let allowance =
        || (1..4_u32, 0..2_u32).prop_map(|(start, increment)| Allowance { start, increment });
    ([allowance(), allowance()], any::<Option<[u32; 2]>>(), vec(any::<Option<u32>>(), 0..12))
        .prop_map(|(control, remaining, after_moves)| Clocks { control, remaining, after_moves })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_game_reads_back(
        game in games(),
        players in [names(), names()],
        date in names(),
    ) {
        let details = Details { players, date };
        let record = Record::parse(&written(&game, &details), None).unwrap();
        prop_assert_eq!((record.game, record.details), (game, details));
        prop_assert_eq!((record.comments, record.notices), (vec![], vec![]));
    }

    #[test]
    fn a_whole_record_reads_back(
        game in games(),
        comments in vec(option::of(comments()), 0..12),
        loser in select(&Side::BOTH[..]),
        cause in option::of(select(&[ForfeitCause::Resignation, ForfeitCause::Time, ForfeitCause::Unstated][..])),
        is_agreed_draw: bool,
        clocks in option::of(clocks()),
    ) {
        let mut record = Record::new(game);
        record.forfeit = cause.filter(|_| record.game.outcome().is_none()).map(|cause| Forfeit { loser, cause });
        record.is_agreed_draw = is_agreed_draw && cause.is_none() && record.game.outcome().is_none();
        record.clocks = clocks.map(|mut clocks| {
            clocks.after_moves.truncate(record.game.plies());
            while clocks.after_moves.pop_if(|left| left.is_none()).is_some() {}
            clocks
        });
        // The ends of a game are where a comment might pass for a tag or a result.
        let last = record.game.plies();
        record.comments = ((0..=last).filter(|&ply| ply < 6 || ply + 6 > last).zip(comments))
            .filter_map(|(ply, text)| Some((ply, text.filter(|text| !text.is_empty())?)))
            .collect();
        prop_assert_eq!(Record::parse(&record.to_string(), None), Ok(record));
    }

    #[test]
    fn captures_may_be_marked_in_any_style(game in games(), style in 0..5) {
        let written = |turn: &Turn| match (turn.mv, turn.captures.len(), style) {
            (Move::Place(_), ..) | (_, 0, _) => turn.mv.label(),
            (mv, count, 0) => format!("{}x{count}", mv.label()),
            (mv, _, 1) => format!("x{}", mv.label()),
            (mv, _, 2) => mv.label().replace('-', "x"),
            (mv, count, 3) => format!("{mv}{}", "x".repeat(count)),
            _ => turn.to_string().replacen('×', " takes ", 1).replace('×', ", "),
        };
        let moves: Vec<String> = game.turns().iter().map(written).collect();
        let text = format!("{}\n{}", game.start(), moves.join(" "));
        prop_assert_eq!(Record::parse(&text, Some(game.variant())), Ok(Record::new(game)));
    }

    #[test]
    fn the_move_list_of_the_page_reads_back(game in games()) {
        let turns: Vec<String> = game.turns().iter().map(ToString::to_string).collect();
        let text = format!("[position:{}] {}", game.start(), turns.join(" "));
        prop_assert_eq!(Record::parse(&text, Some(game.variant())).unwrap().game, game);
    }

    #[test]
    fn no_name_can_change_the_game(game in games(), name in vec(select(&PIECES[..]), 0..12)) {
        let details = Details { players: [Some(name.concat()), None], ..Details::default() };
        prop_assert_eq!(Record::parse(&written(&game, &details), None).unwrap().game, game);
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_sentence(pieces in vec(select(&PIECES[..]), 0..30)) {
        if let Err(error) = Record::parse(&pieces.concat(), Some(Variant::Brandubh)) {
            prop_assert!(error.to_string().ends_with('.'));
        }
    }
}

const PIECES: [&str; 38] = [
    "$1",
    "!?",
    "⩲",
    " // ",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\n",
    " ",
    ":",
    "\"",
    "|",
    "#",
    ";",
    "1.",
    "2a.1.1a.",
    "d2-c2",
    "d3",
    "–",
    "×",
    "K",
    "é",
    "game:flip-8",
    "rules:dim:7",
    "resigned",
    "Black won",
    "result:1",
    "3600 30/3",
    " 3i",
    "[%clk 1:00]",
    "&#",
    "&#93;",
    "&#32;",
    "x1",
    "/7/7/7/3K3/7/7/7/",
];
