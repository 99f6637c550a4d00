//! What the analysis board says.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{
    Position,
    tree::{Tree, TreeError},
};

use super::{
    moves::{Narrator, leader},
    phrases::{sentence, short_title, side_title},
};
use crate::{
    game::ending::Ending,
    interface::{
        event::Question,
        view::{Heading, Status, Tone},
    },
    saved::SavedGame,
    study::review::chance,
};

pub fn heading(analysis: &SavedGame) -> Heading {
    Heading::new(analysis.title.as_deref().unwrap_or("Analysis"), short_title(analysis.variant()))
}

/// It says nothing of the engine's findings, or a screen reader would never fall silent.
pub fn status(tree: &Tree) -> Status {
    let (game, comment) = (tree.game(), tree.comment(tree.current()));
    let narrator = Narrator::impartial(game.variant().family());
    let mut status = match (game.outcome(), game.turns().last()) {
        (Some(outcome), _) => narrator.ending(game, Ending::Outcome(outcome)),
        (None, last) => Status::new(
            narrator.whose_turn(game.side_to_move()),
            last.map_or("Move for either side. It is saved as you go.".into(), |it| {
                narrator.turn(it)
            }),
        ),
    };
    if !comment.is_empty() {
        status.detail = format!("“{comment}”");
    }
    let has_moves = !tree.children(Tree::ROOT).is_empty();
    status.in_tone(if has_moves && game.outcome().is_none() { Tone::Routine } else { Tone::Plain })
}

pub fn gives_answer_away(costs_rating: bool) -> Question {
    let text = if costs_rating {
        "Analysis gives the answer away, so solving this puzzle would not count."
    } else {
        "Analysis gives the answer away."
    };
    Question { text, consent: "Analyse anyway" }
}

pub const COSTS_RATING: Question = Question {
    text: "This is the position in your game against the computer. Analysing it counts as help, so a win would not be rated.",
    consent: "Analyse anyway",
};

/// In place of the engine's findings.
pub const HELD_BACK: &str = "Off: this is your rated game";

pub fn refusal(cause: &TreeError) -> Status {
    Status::warning("There is no room for that.", sentence(cause))
}

/// A line's result for the side to move: `62%`, or `Wins in 3`.
pub fn evaluation(position: &Position, line: &Line) -> String {
    match line.proof {
        Some(Proof::Win(plies)) => format!("Wins in {}", plies.div_ceil(2)),
        Some(Proof::Loss(plies)) => format!("Loses in {}", plies.div_ceil(2)),
        Some(Proof::Draw) => "Draw".to_owned(),
        None => format!("{}%", chance(position, line)),
    }
}

/// Beside the bar of chances.
pub fn caption(
    position: &Position,
    best: Option<&Line>,
    depth: Option<u32>,
    is_off: bool,
) -> String {
    let (family, mover) = (position.variant().family(), position.side_to_move());
    let Some(best) = best else {
        return if is_off { "The engine is off" } else { "Thinking…" }.to_owned();
    };
    let chance = chance(position, best);
    let side = side_title(family, leader(mover, chance).0);
    let outlook = match best.proof {
        Some(Proof::Win(0) | Proof::Loss(0)) => format!("Won by {side}"),
        Some(Proof::Win(plies) | Proof::Loss(plies)) => {
            format!("{side}: a win in {}", plies.div_ceil(2))
        }
        Some(Proof::Draw) => "A draw".to_owned(),
        // The lines below it are the mover's too.
        None => format!("{}: {chance}% to win", side_title(family, mover)),
    };
    depth.map_or(outlook.clone(), |depth| format!("{outlook} · depth {depth}"))
}

/// What the engine's button does.
pub fn switch(is_off: bool, is_resting: bool) -> &'static str {
    match (is_off, is_resting) {
        (true, _) => "Start engine",
        (_, true) => "Think on",
        _ => "Stop engine",
    }
}
