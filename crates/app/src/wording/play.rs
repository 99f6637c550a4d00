//! What is said while the open game is played or stepped through.

use longhouse_engine::Analysis;
use longhouse_rules::{Family, Move, Piece, Side, Variant, explain};

use super::{
    advice::{danger, near_miss, recommendation},
    clocks, friends,
    games::{CALLED_OFF, how_it_counts, is_void},
    goal::goal_words,
    moves::{Narrator, place_in_game},
    phrases::{chain_verb, list, paragraph, sentence, side_title},
    repetition,
};
use crate::{
    interface::view::{GoalLine, Heading, News, Status, Tone},
    profile::play::{Play, Undone},
    saved::SavedGame,
    study::tactics::Danger,
};

pub fn heading(variant: Variant) -> Heading {
    match variant.family() {
        Family::Tafl => Heading::new(variant.name(), format!("{0}×{0}", variant.size())),
        Family::RuinLink => Heading::new("RuinLink", variant.title()),
    }
}

/// The player's, or where two share the device, that of the side to move.
pub fn goal(play: &Play) -> GoalLine {
    let (own_side, game) = (play.seats().own_side(), play.game());
    if play.family() == Family::RuinLink {
        return GoalLine { text: "Most pieces on a full board wins".to_owned(), piece: None };
    }
    let (side, exit) = (own_side.unwrap_or(game.side_to_move()), goal_words(game.variant()).name);
    let team = side_title(Family::Tafl, side);
    let text = match (side, own_side) {
        (Side::ATTACKERS, Some(_)) => "Capture the king before he escapes".to_owned(),
        (Side::DEFENDERS, Some(_)) => format!("Get your king to {exit}"),
        (Side::ATTACKERS, None) => format!("{team}: capture the king"),
        (Side::DEFENDERS, None) => format!("{team}: king to {exit}"),
    };
    GoalLine { text, piece: Some(Piece::King) }
}

/// What the side to move should know: threats, and where a repetition would lead.
pub fn outlook(play: &Play, dangers: &[Danger]) -> Option<News> {
    let threats = dangers.iter().map(|it| Some(danger(play.game().position(), it.kind, &it.turns)));
    let text = paragraph(threats.chain([repetition::outlook(play)]));
    (!text.is_empty() && !play.is_over()).then(|| {
        let is_harmless = dangers.is_empty() && !repetition::is_danger(play);
        News {
            piece: is_harmless.then(|| Piece::of(play.family(), play.game().side_to_move())),
            text,
        }
    })
}

/// Why the player's latest move took nothing, where it looks as if it should have.
pub fn overlooked_rule(play: &Play) -> Option<News> {
    let (game, seats) = (play.game(), play.seats());
    let ply = game.turns().iter().rposition(|turn| seats.is_played_here(turn.piece.side()))?;
    let miss = explain::near_miss(&game.positions()[ply + 1], game.turns()[ply].mv.target())?;
    (!play.is_over()).then(|| News { piece: Some(Piece::King), text: near_miss(miss).to_owned() })
}

/// Whose turn it is, what has just happened, and what to beware of.
pub fn status(
    play: &Play,
    undone: Option<&Undone>,
    overlooked: Option<&News>,
    outlook: Option<&News>,
) -> Status {
    let (game, saved, narrator) = (play.game(), play.saved(), Narrator::of(play.saved()));
    if let Some(ending) = saved.ending {
        let mut status = narrator.ending(game, ending).in_tone(Tone::Routine);
        let unsent = saved.awaiting().map(|_| friends::RESULT_UNSENT.to_owned());
        if is_void(saved) {
            status.lead = format!("{CALLED_OFF}.");
        }
        status.detail =
            paragraph([unsent, Some(status.detail), how_it_counts(saved).map(sentence)]);
        return status;
    }
    let (mover, is_here) = (game.side_to_move(), play.seats().is_played_here(game.side_to_move()));
    let story = match (undone, game.turns().last()) {
        (Some(undone), _) => Some(undo(undone)),
        (None, Some(turn)) => Some(narrator.turn(turn)),
        (None, None) => is_here.then(|| opening(play)),
    };
    let is_warning = outlook.is_some_and(|news| news.piece.is_none());
    let tone = if is_warning { Tone::Warning } else { Tone::Plain };
    let about_clocks =
        saved.clocks.as_ref().filter(|_| game.plies() == 0).map(|_| clocks::NOT_STARTED.to_owned());
    let text = |news: Option<&News>| news.map(|news| news.text.clone());
    let detail = paragraph([story, about_clocks, text(overlooked), text(outlook)]);
    if saved.friend.is_some() {
        return friends::status(play, detail).in_tone(tone);
    }
    let offer = play.is_surrender_offered().then(|| "The computer offers to give up.".to_owned());
    let is_routine = undone.is_none() && offer.is_none() && game.plies() > 0;
    let lead = paragraph([Some(narrator.whose_turn(mover)), offer]);
    Status::new(lead, detail).in_tone(if is_routine { Tone::Routine } else { tone })
}

/// The last two moves. The outlook, an overlooked rule or a newcomer's first instruction takes the
/// older one's place. Two at one device have seen both moves, and can spare them.
pub fn news(
    play: &Play,
    overlooked: Option<News>,
    outlook: Option<News>,
    is_learning: bool,
) -> [Option<News>; 2] {
    let (game, narrator) = (play.game(), Narrator::of(play.saved()));
    let mut turns = game.turns().iter().rev();
    let mut next =
        || turns.next().map(|turn| News { piece: Some(turn.piece), text: narrator.brief(turn) });
    let (latest, mover) = (next(), game.side_to_move());
    let is_first_turn = game.plies() == 1 && !play.is_over() && play.seats().is_played_here(mover);
    if outlook.is_some() {
        [overlooked.filter(|_| play.seats().are_both_here()).or(latest), outlook]
    } else if overlooked.is_some() {
        [latest, overlooked]
    } else if is_learning && is_first_turn {
        let piece = Piece::of(play.family(), mover);
        [latest, Some(News { piece: Some(piece), text: how_to_move(game.variant(), piece) })]
    } else if game.plies() == 0 && play.is_over() {
        let piece = Some(Piece::of(play.family(), mover));
        [None, Some(News { piece, text: "No move was made.".to_owned() })]
    } else {
        [next(), latest]
    }
}

fn how_to_move(variant: Variant, piece: Piece) -> String {
    match piece {
        Piece::Attacker => "Pick a dark piece, then a square.".to_owned(),
        Piece::Defender | Piece::King => "Pick a light piece, then a square.".to_owned(),
        Piece::White | Piece::Black => line_up(variant),
    }
}

fn line_up(variant: Variant) -> String {
    format!("Line up three or more to {} the enemies on that line.", chain_verb(variant))
}

/// Two at one device read the same words, so they get both goals.
fn opening(play: &Play) -> String {
    let variant = play.game().variant();
    let exit = goal_words(variant).name;
    match (variant.family(), play.game().side_to_move()) {
        (Family::Tafl, _) if play.seats().are_both_here() => {
            format!("The attackers hunt the king, who runs for {exit}.")
        }
        (Family::Tafl, Side::ATTACKERS) => {
            format!("Capture the king with the dark pieces before he reaches {exit}.")
        }
        (Family::Tafl, Side::DEFENDERS) => {
            format!("Bring the king to {exit} with the light pieces.")
        }
        (Family::RuinLink, _) => line_up(variant),
    }
}

pub fn undo(Undone { moves, made_copy }: &Undone) -> String {
    let what = match moves.as_slice() {
        [] => "the result".to_owned(),
        moves => list(moves.iter().copied().map(Move::label), "and"),
    };
    let copy =
        if *made_copy { " You are now in a copy, which Progress does not count." } else { "" };
    format!("Took back {what}.{copy}")
}

pub fn earlier_position(play: &Play, ply: usize) -> Status {
    let story = match play.game().turns()[..ply].last() {
        Some(turn) => Narrator::of(play.saved()).turn(turn),
        None => "No move has been made yet.".to_owned(),
    };
    let lead = format!("{}.", place_in_game(play.game(), ply));
    Status::new(lead, with_comments(story, play.saved(), ply))
}

/// Adds what an imported record says of a position.
pub(super) fn with_comments(mut text: String, saved: &SavedGame, ply: usize) -> String {
    for (_, comment) in saved.comments.iter().filter(|(after, _)| *after == ply) {
        text.extend([" “", comment, "”"]);
    }
    text
}

pub fn not_your_turn(play: &Play) -> Status {
    match play.saved().friend {
        Some(_) => friends::not_your_turn(play),
        None => Status::new("The computer is thinking…", "It is not your turn yet."),
    }
}

pub fn looking_for_hint() -> Status {
    Status::new("Looking for a hint…", "").in_tone(Tone::Hint)
}

/// It `has_cost` if it is the first help in a game that would have been rated.
pub fn hint(play: &Play, &Analysis { best, forced, .. }: &Analysis, has_cost: bool) -> Status {
    let advice = format!("Hint: try {}", recommendation(play.game(), best));
    let loss = forced
        .filter(|&plies| plies < 0)
        .map(|_| "Against best play, the game is lost.".to_owned());
    let cost = has_cost.then(|| "With a hint, a win is not rated.".to_owned());
    Status::new(advice, paragraph([loss, repetition::outlook(play), cost])).in_tone(Tone::Hint)
}

pub fn outdated_link() -> Status {
    Status::new("Your game has gone on since this link.", "Tap the board for the latest position.")
}
