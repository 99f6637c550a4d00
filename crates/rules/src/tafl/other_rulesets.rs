//! Rulesets that no game here has, to test each setting of a [`Ruleset`] against recorded cases.

use serde::Deserialize;

use super::{Goal, KingStrength, Move, Position, Ruleset};
use crate::{Family, Outcome, REPETITION_LIMIT, Reason, Side, Square, Variant, notation, perft};

pub const BRANDUBH_2: Ruleset = Ruleset {
    king_strength: KingStrength::StrongOnThrone,
    has_encirclement: true,
    ..*Variant::Brandubh.ruleset().unwrap()
};
pub const FETLAR: Ruleset = Ruleset {
    has_shieldwalls: false,
    has_exit_forts: false,
    repetition_winner: None,
    ..*Variant::Copenhagen.ruleset().unwrap()
};
pub const TABLUT: Ruleset = Ruleset {
    size: 9,
    start: "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/",
    first_mover: Side::DEFENDERS,
    goal: Goal::Edge,
    king_strength: KingStrength::StrongNearThrone,
    ..BRANDUBH_2
};
pub const TAWLBWRDD: Ruleset = Ruleset {
    size: 11,
    start: "/4ttt4/4ttt4/5T5/5T5/tt3T3tt/ttTTTKTTTtt/tt3T3tt/5T5/5T5/4ttt4/4ttt4/",
    ..TABLUT
};
pub const SEA_BATTLE: Ruleset = Ruleset {
    start: "/4t4/1t2t2t1/2t3t2/3TTT3/tt1TKT1tt/3TTT3/2t3t2/1t2t2t1/4t4/",
    first_mover: Side::ATTACKERS,
    has_throne: false,
    king_strength: KingStrength::Strong,
    king_is_armed: false,
    ..TABLUT
};

#[derive(Deserialize)]
struct Case {
    game: String,
    why: String,
    position: String,
    moves: Vec<crate::Move>,
    expect: Expected,
}

#[derive(Deserialize)]
struct Expected {
    position: String,
    taken: Vec<Vec<Square>>,
    legal: usize,
    winner: Option<String>,
    reason: Option<Reason>,
    error: bool,
}

fn compose<const N: u8>(rules: &'static Ruleset, board: &str, side: Side) -> Position<N> {
    let pieces = notation::parse_pieces(Family::Tafl, N, board).unwrap();
    Position::compose(rules, &pieces, side).unwrap()
}

fn parse<const N: u8>(rules: &'static Ruleset, text: &str) -> Position<N> {
    let (board, side) = text.split_once(' ').unwrap();
    compose(rules, board, Side::from_name(Family::Tafl, side).unwrap())
}

fn check<const N: u8>(rules: &'static Ruleset, Case { why, position, moves, expect, .. }: &Case) {
    let mut position = parse::<N>(rules, position);
    let (mut history, mut taken) = (vec![position], Vec::new());
    for mv in moves {
        let Ok(turn) = position.try_play(mv.origin().unwrap(), mv.target()) else { break };
        taken.push(Vec::from_iter(turn.captures.iter().map(|capture| capture.square)));
        history.push(position);
    }
    let occurrences = history.iter().filter(|&&earlier| earlier == position).count();
    let repetition = Outcome { winner: rules.repetition_winner, reason: Reason::Repetition };
    let outcome =
        position.outcome().or((occurrences == usize::from(REPETITION_LIMIT)).then_some(repetition));
    let legal: Vec<Move<N>> = position.moves().filter(|_| outcome.is_none()).collect();

    let mut expected_taken = expect.taken.clone();
    expected_taken.iter_mut().for_each(|squares| squares.sort());
    assert_eq!(position, parse(rules, &expect.position), "{why}");
    assert_eq!((taken.len() < moves.len(), legal.len()), (expect.error, expect.legal), "{why}");
    assert_eq!(taken, expected_taken, "{why}");
    assert_eq!(outcome.map(|it| it.reason), expect.reason, "{why}");
    assert_eq!(outcome.map(|it| it.winner_name(Family::Tafl)), expect.winner.as_deref(), "{why}");
}

#[test]
fn every_case_holds() {
    let lines = include_str!("../../tests/data/other-rulesets.jsonl").lines();
    let cases: Vec<Case> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 39);
    for case in &cases {
        match &*case.game {
            "brandubh-2" => check::<7>(&BRANDUBH_2, case),
            "fetlar" => check::<11>(&FETLAR, case),
            "tablut" => check::<9>(&TABLUT, case),
            "tawlbwrdd" => check::<11>(&TAWLBWRDD, case),
            "sea-battle" => check::<9>(&SEA_BATTLE, case),
            other => panic!("{other}"),
        }
    }
}

#[test]
fn the_move_trees_have_their_known_sizes() {
    fn leaves<const N: u8>(rules: &'static Ruleset, depth: u32) -> u64 {
        perft::count(&compose::<N>(rules, rules.start, rules.first_mover), depth, &mut Vec::new())
    }
    assert_eq!(leaves::<7>(&BRANDUBH_2, 4), 1_007_392);
    assert_eq!(leaves::<11>(&FETLAR, 3), 806_344);
    assert_eq!(leaves::<9>(&TABLUT, 3), 251_856);
    assert_eq!(leaves::<11>(&TAWLBWRDD, 3), 944_328);
    assert_eq!(leaves::<9>(&SEA_BATTLE, 3), 353_688);
}
