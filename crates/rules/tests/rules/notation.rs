//! Reading and writing squares, moves and positions.

use longhouse_rules::{Move, Position, PositionError, Square, Variant};
use proptest::{prelude::*, sample::select};

use crate::{properties::positions, seeded};

fn moves() -> impl Strategy<Value = Move> {
    let squares = || (0..12u8, 0..12u8).prop_map(|(file, rank)| Square::new(file, rank));
    prop_oneof![
        squares().prop_map(Move::Place),
        (squares(), squares()).prop_map(|(from, to)| Move::Slide { from, to }),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_move_reads_back_however_it_is_written(mv in moves()) {
        for text in [mv.to_string(), mv.label(), mv.label().to_uppercase()] {
            prop_assert_eq!(text.parse(), Ok(mv));
        }
    }

    #[test]
    fn a_position_reads_back(position in positions()) {
        prop_assert_eq!(Position::parse(position.variant(), &position.to_string()), Ok(position));
    }

    #[test]
    fn a_tafl_position_reads_from_an_engine_s_letters(position in positions()) {
        let ours = position.to_string();
        if ours.contains(['t', 'T']) {
            let (board, side) = ours.split_once(' ').unwrap();
            let top_first: Vec<&str> = board.trim_matches('/').rsplit('/').collect();
            let fen = format!("{} {side}", top_first.join("/").replace('t', "a").replace('T', "d"));
            for text in [fen.to_lowercase(), fen.to_uppercase(), fen] {
                prop_assert_eq!(Position::parse(position.variant(), &text), Ok(position));
            }
        }
    }

    #[test]
    fn whatever_is_accepted_reads_back(variant in select(&Variant::ALL[..]), text in "(/[0-9tTKWBé]{1,3}){7,8}/ [adwb]|[a-mé0-9-]{0,6}") {
        if let Ok(position) = Position::parse(variant, &text) {
            prop_assert_eq!(Position::parse(variant, &position.to_string()), Ok(position));
        }
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert_eq!(mv.to_string(), text.replace('-', ""));
        }
    }
}

#[test]
fn case_spaces_and_outer_slashes_do_not_matter() {
    let clean = Position::parse(Variant::Flip8, "/WB6/8/8/8/8/8/8/8/ b").unwrap();
    assert_eq!(Position::parse(Variant::Flip8, " wb6/8/8/8/8/8/8/8  B\r\n"), Ok(clean));
    assert_eq!("Flip-8".parse(), Ok(Variant::Flip8));
}

#[test]
fn the_case_of_a_lone_king_tells_which_rank_comes_first() {
    let king = |text| Position::parse(Variant::Brandubh, text).unwrap().king().unwrap().to_string();
    assert_eq!([king("1K5/7/7/7/7/7/7 d"), king("1k5/7/7/7/7/7/7 d")], ["b1", "b7"]);
}

#[test]
fn a_bad_position_is_told_its_fault() {
    for (text, fault) in [
        ("/7/7/7/3K3/7/7/7/", PositionError::SideToMove),
        ("/7/7/7/3K3/7/7/7/ w", PositionError::SideToMove),
        ("/7/7/3K3/7/7/ a", PositionError::RankCount { found: 5, size: 7 }),
        ("/7/999t/7/3K3/7/7/7/ a", PositionError::RankLength { rank: 2, size: 7 }),
        ("/7/7/6/3K3/7/7/7/ a", PositionError::RankLength { rank: 3, size: 7 }),
        ("/7/7/7/3W3/7/7/7/ a", PositionError::UnknownPiece('W')),
        ("/7/t6/7/3k3/7/7/7/ a", PositionError::UnknownPiece('k')),
        ("7/a5/7/3k3/7/7/7 a", PositionError::RankLength { rank: 6, size: 7 }),
        ("/7/7/7/2KK3/7/7/7/ a", PositionError::SecondKing),
    ] {
        assert_eq!(Position::parse(Variant::Brandubh, text), Err(fault), "{text}");
    }
}
