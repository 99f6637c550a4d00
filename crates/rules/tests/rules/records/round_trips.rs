//! What is written reads back, and nothing that is read panics.

use longhouse_rules::{
    Game, Position, Side, Variant,
    record::{self, Details},
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use crate::{properties::positions, seeded};

fn games() -> impl Strategy<Value = Game> {
    let starts = prop_oneof![select(&Variant::ALL[..]).prop_map(Position::start), positions()];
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
        any::<char>().prop_filter("fits a tag", |c| !c.is_control() && !"[]".contains(*c));
    vec(letters, 0..12).prop_map(|letters| {
        Some(String::from_iter(letters).trim().to_owned()).filter(|name| !name.is_empty())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_written_game_reads_back(
        game in games(),
        players in [names(), names()],
        date in names(),
        resigned in option::of(select(&Side::BOTH[..])),
    ) {
        let details = Details { players, date, resigned: resigned.filter(|_| game.outcome().is_none()) };
        let record = record::read(&record::write(&game, &details), None).unwrap();
        prop_assert_eq!((record.game, record.details), (game, details));
        prop_assert_eq!((record.comments, record.notices), (vec![], vec![]));
    }

    #[test]
    fn the_move_list_of_the_page_reads_back(game in games()) {
        let turns: Vec<String> = game.turns().iter().map(ToString::to_string).collect();
        let text = format!("[position:{}] {}", game.start(), turns.join(" "));
        prop_assert_eq!(record::read(&text, Some(game.variant())).unwrap().game, game);
    }

    #[test]
    fn no_name_can_change_the_game(game in games(), name in vec(select(&PIECES[..]), 0..12)) {
        let details = Details { players: [Some(name.concat()), None], ..Details::default() };
        prop_assert_eq!(record::read(&record::write(&game, &details), None).unwrap().game, game);
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_sentence(pieces in vec(select(&PIECES[..]), 0..30)) {
        if let Err(error) = record::read(&pieces.concat(), Some(Variant::Brandubh)) {
            prop_assert!(error.to_string().ends_with('.'));
        }
    }
}

const PIECES: [&str; 24] = [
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
];
