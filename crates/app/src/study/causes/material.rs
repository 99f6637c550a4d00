//! Tafl soldiers lost, or not won.

use longhouse_rules::Square;

use super::{Choice, Fact, Finding, threats::Threats};
use crate::study::tactics::Lookahead;

/// An exchange has to be over within so many plies to count as the move's doing.
const LONGEST_EXCHANGE: usize = 7;
/// What the other line does within so many plies more is no difference between them.
const SOON: usize = 2;

/// The reply takes a soldier that the better move would have kept out of its reach.
pub(super) fn hanging(choice: &Choice<'_>) -> Option<Finding> {
    let Choice { played, better, .. } = choice;
    let victims = exposed_victims(choice)?;
    let end = (2..=LONGEST_EXCHANGE).find(|&ply| played.taken(ply) == 0)?;
    let better_end = (end..=LONGEST_EXCHANGE).find(|&ply| better.taken(ply) == 0)?;
    let has_moved_there = victims == [played.turns[0].mv.target()];
    let plies = [end, better.up_to_last_capture(better_end).max(1)];
    (played.gain(end) < better.gain(better_end).min(0))
        .then(|| Finding::new(Fact::Hangs { has_moved_there }, victims, plies))
}

/// Those of the reply, if after the better move none of them can be taken, or not as many.
fn exposed_victims(choice: &Choice<'_>) -> Option<Vec<Square>> {
    let (played, better) = (choice.played.turns.first()?.mv, choice.better.turns.first()?.mv);
    let replies = Lookahead::of(choice.better.after(1)?);
    let is_spared = |&victim: &Square| {
        let home = if victim == played.target() { played.origin() } else { Some(victim) };
        let place = if home == better.origin() { Some(better.target()) } else { home };
        place.is_some_and(|square| !replies.can_take(square))
    };
    let victims = choice.played.victims(1);
    let is_avoided = victims.iter().all(is_spared) || replies.most_taken() < victims.len();
    (!victims.is_empty() && is_avoided).then_some(victims)
}

/// The first point at which neither line is in an exchange, and the better is ahead to stay.
pub(super) fn in_tafl(choice: &Choice<'_>) -> Option<Finding> {
    let Choice { played, better, .. } = choice;
    let is_settled = |end| played.taken(end) == 0 && better.taken(end) == 0;
    let lasts = |end| (end..=end + SOON).all(|plies| choice.shortfall(plies) > 0);
    let mut ends = (1..=LONGEST_EXCHANGE).filter(|&end| is_settled(end) && lasts(end));
    let (end, (fact, squares)) = ends.find_map(|end| {
        let (loss, miss) = (loss(choice, end), miss(choice, end));
        Some((end, if played.gain(end) < 0 { loss.or(miss) } else { miss.or(loss) }?))
    })?;
    // The reply is shown even if it is quiet, unless it starts another exchange.
    let least = if played.taken(1) == 0 { 2 } else { 1 };
    let plies = [played.up_to_last_capture(end).max(least), better.up_to_last_capture(end).max(1)];
    Some(Finding::new(fact, squares, plies))
}

fn loss(choice: &Choice<'_>, end: usize) -> Option<(Fact, Vec<Square>)> {
    let played = &choice.played;
    if played.lost(end) <= choice.better.lost(end) {
        return None;
    }
    let spared = |&ply: &usize| {
        let also_lost =
            |square| (1..end + SOON).any(|ply| choice.better.victims(ply).contains(square));
        played.victims(ply).iter().any(|square| !also_lost(square))
    };
    let blow = (1..end).step_by(2).find(spared)?;
    let victims = played.victims(blow);
    let Threats { attacked, win } = Threats::in_position(played.after(2)?);
    let with_win = win.is_some();
    Some(match victims[..] {
        [victim] if blow == 3 && attacked.contains(&victim) && with_win => {
            (Fact::Forked { with_win }, victims)
        }
        [victim] if blow == 3 && attacked.contains(&victim) && attacked.len() > 1 => {
            (Fact::Forked { with_win }, attacked)
        }
        _ if blow == 1 && exposed_victims(choice).is_some() => {
            (Fact::Hangs { has_moved_there: false }, victims)
        }
        _ => (Fact::Trapped { moves: blow.div_ceil(2) }, victims),
    })
}

fn miss(choice: &Choice<'_>, end: usize) -> Option<(Fact, Vec<Square>)> {
    let Choice { played, better, .. } = choice;
    let also_won =
        |square: &Square| (0..end + SOON).any(|ply| played.victims(ply).contains(square));
    let escapees = |ply| {
        let victims: Vec<_> = better.victims(ply).into_iter().filter(|it| !also_won(it)).collect();
        (!victims.is_empty()).then_some((Fact::MissesCapture { moves: ply / 2 + 1 }, victims))
    };
    (0..end).step_by(2).find_map(escapees).filter(|_| better.gain(end) > 0)
}
