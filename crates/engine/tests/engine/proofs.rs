//! Positions whose answers are proved here by trying every move, and that the engine must find.

use longhouse_rules::{Game, Move, Position, Reason, Symmetry, Variant};

use crate::{analyse, loses_within, random_game, wins_within};

const NODES: u64 = 100_000;

/// A position from a drawing with its top rank first, and the moves that led on from it.
fn game(drawing: &str, side: char, moves: &str, symmetry: Symmetry) -> Game {
    let row = |line: &str| {
        let runs = line.as_bytes().chunk_by(|&a, &b| a == b'.' && b == b'.');
        runs.map(|run| {
            if run[0] == b'.' { run.len().to_string() } else { char::from(run[0]).to_string() }
        })
        .collect::<String>()
    };
    let rows: Vec<String> = drawing.split_whitespace().rev().map(row).collect();
    let variant = match rows.len() {
        7 => Variant::Brandubh,
        8 => Variant::Destroy8,
        _ => Variant::Copenhagen,
    };
    let start = Position::parse(variant, &format!("/{}/ {side}", rows.join("/"))).unwrap();
    let mut game = Game::from_position(symmetry.of_position(&start));
    for text in moves.split_whitespace() {
        game.play(symmetry.of_move(text.parse().unwrap(), variant.size())).unwrap();
    }
    game
}

/// The side to move wins in `plies` and no sooner, and the engine plays it out to that `reason`.
fn assert_wins(drawing: &str, side: char, moves: &str, plies: u32, reason: Reason) {
    for symmetry in Symmetry::all().into_iter().step_by(3) {
        let mut game = game(drawing, side, moves, symmetry);
        let (analysis, end) = (analyse(&game, NODES), game.plies() + plies as usize);
        assert_eq!(analysis.forced, Some(plies as i16), "{:?}", game.position());
        assert!(wins_within(&mut game, analysis.best, plies));
        assert!(
            plies == 1
                || !game.legal_moves().into_iter().any(|mv| wins_within(&mut game, mv, plies - 2))
        );
        while game.outcome().is_none() {
            game.play(analyse(&game, NODES).best).unwrap();
        }
        assert_eq!((game.plies(), game.outcome().unwrap().reason), (end, reason));
    }
}

/// Most moves lose within `plies`, and the engine finds one that does not.
fn assert_holds(drawing: &str, side: char, moves: &str, plies: u32) {
    for symmetry in Symmetry::all().into_iter().step_by(3) {
        let mut game = game(drawing, side, moves, symmetry);
        let all = game.legal_moves();
        let safe: Vec<Move> =
            all.iter().copied().filter(|&mv| !loses_within(&mut game, mv, plies)).collect();
        assert!(
            safe.len() < all.len() && safe.contains(&analyse(&game, NODES).best),
            "{safe:?} in {:?}",
            game.position()
        );
    }
}

#[test]
fn two_roads_are_taken_and_forestalled() {
    let drawing = "
        .......
        .tt....
        ....T..
        .tK..t.
        .......
        ....t..
        .......
    ";
    assert_wins(drawing, 'd', "", 3, Reason::Escape);
    assert_holds(drawing, 'a', "", 4);
}

#[test]
fn a_fort_is_built() {
    let drawing = "
        ...........
        ...........
        ...........
        ...........
        ...........
        ...........
        .......T...
        ...........
        ...........
        ....T......
        .t.TK.T..t.
    ";
    assert_wins(drawing, 'd', "", 3, Reason::ExitFort);
}

#[test]
fn a_fort_is_prevented() {
    let drawing = "
        ...........
        ...........
        ..t........
        ...........
        ...........
        ...........
        .....T.....
        .........t.
        ...........
        ....T......
        .t.TK.T..t.
    ";
    assert_holds(drawing, 'a', "", 2);
}

#[test]
fn a_ring_is_closed_and_prevented() {
    let drawing = "
        ...........
        ...........
        .....t.....
        ....t....t.
        ...t...t...
        ..t..KT.t..
        ...t...t...
        ....t.t....
        .....t.....
        t..........
        ...........
    ";
    assert_wins(drawing, 'a', "", 1, Reason::Encirclement);
    assert_holds(drawing, 'd', "", 2);
}

#[test]
fn a_shieldwall_opens_the_kings_road() {
    let drawing = "
        ...........
        ...........
        ...t.......
        ...........
        .....t.....
        ...........
        t.tK...t...
        ...........
        ...........
        .TT........
        .tt...T....
    ";
    assert_wins(drawing, 'd', "", 3, Reason::Escape);
    assert_holds(drawing, 'a', "", 4);
}

#[test]
fn a_shieldwall_takes_the_last_defenders_outside_a_ring() {
    let drawing = "
        ...........
        ...........
        ...........
        .....t.....
        ....t.t....
        ...t.K.t...
        ....t.t....
        .....t.....
        ......t....
        ....tt.....
        ...tTT.....
    ";
    assert_wins(drawing, 'a', "", 1, Reason::Encirclement);
    assert_holds(drawing, 'd', "", 2);
}

#[test]
fn a_third_repetition_is_claimed_and_avoided() {
    let drawing = "
        ...t...
        ...t...
        ...T...
        ttTKTtt
        ...T...
        ...t...
        ...t...
    ";
    assert_wins(drawing, 'd', "c4c3 d1e1 c3c4 e1d1 c4c3 d1e1 c3c4", 1, Reason::Repetition);
    assert_holds(drawing, 'a', "d1e1 c4c3 e1d1 c3c4 d1e1 c4c3 e1d1", 1);
}

/// Each of b2, g2, g7 and b7 destroys the stone on the next, so the four go round for ever.
const TWO_LAPS_BUT_ONE: &str = "b2 g2 g7 b7 b2 g2 g7";

#[test]
fn in_destroy_the_side_that_is_behind_claims_the_draw() {
    let drawing = "
        WBWWBWBB
        WBWWWWWW
        WBWWBBBW
        WBWBWBBW
        WBW.WBBB
        BBBWBWBW
        W.WWWWBW
        BBWWBBBB
    ";
    assert_holds(drawing, 'w', TWO_LAPS_BUT_ONE, 2);
}

#[test]
fn in_destroy_the_side_that_is_ahead_leaves_the_cycle() {
    let drawing = "
        WBWWWWBW
        WBWWWWWW
        BBBWWBBB
        BBWBWWBB
        WBB.WBBB
        BBBBBWBW
        W.WWWWBW
        BBBBWBBB
    ";
    assert_wins(drawing, 'w', TWO_LAPS_BUT_ONE, 2, Reason::BoardFull);
}

/// Checks every result that the engine claims near the end of random games.
#[test]
fn a_claimed_result_is_true_and_a_short_one_is_never_missed() {
    let mut claims = 0;
    for seed in 0..25 {
        let mut game = random_game(Variant::Brandubh, 2_000, seed);
        for _ in 0..game.plies().min(6) {
            game.undo();
            let (analysis, moves) = (analyse(&game, 5_000), game.legal_moves());
            let win = [1, 3]
                .into_iter()
                .find(|&plies| moves.iter().any(|&mv| wins_within(&mut game, mv, plies)));
            let loss = [2, 4]
                .into_iter()
                .find(|&plies| moves.iter().all(|&mv| loses_within(&mut game, mv, plies)));
            let proved = win.map(|plies| plies as i16).or(loss.map(|plies| -(plies as i16)));
            assert_eq!(
                analysis.forced.filter(|plies| plies.abs() <= 4),
                proved,
                "{:?}",
                game.position()
            );
            // The shortest win, or the longest resistance.
            assert!(win.is_none_or(|plies| wins_within(&mut game, analysis.best, plies)));
            assert!(loss.is_none_or(
                |plies| plies == 2 || !loses_within(&mut game, analysis.best, plies - 2)
            ));
            claims += usize::from(proved.is_some());
        }
    }
    assert!(claims > 50);
}
