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
fn a_bad_position_is_told_its_fault() {
    for (text, fault) in [
        ("/7/7/7/3K3/7/7/7/", PositionError::SideToMove),
        ("/7/7/7/3K3/7/7/7/ w", PositionError::SideToMove),
        ("/7/7/3K3/7/7/ a", PositionError::RankCount { found: 5, size: 7 }),
        ("/7/999t/7/3K3/7/7/7/ a", PositionError::RankLength { rank: 2, size: 7 }),
        ("/7/7/6/3K3/7/7/7/ a", PositionError::RankLength { rank: 3, size: 7 }),
        ("/7/7/7/3W3/7/7/7/ a", PositionError::UnknownPiece('W')),
        ("/7/7/7/2KK3/7/7/7/ a", PositionError::SecondKing),
    ] {
        assert_eq!(Position::parse(Variant::Brandubh, text), Err(fault), "{text}");
    }
}
