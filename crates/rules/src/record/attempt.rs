//! Tries a record as each game and from each start that it may have, and keeps the best reading.

use super::{
    clocks::Clocks,
    comments,
    contents::Record,
    guess::Guess,
    messages::{Notice, ParseError, RecordError},
    replay, result,
    sections::Sections,
    starts,
    tags::Tag,
};
use crate::{Game, Position, Side};

/// A failed reading, and the plies that it got through.
type Failure = (usize, ParseError);

/// The first reading that agrees with our rules; or else the first at all; or else the error of
/// the one that got furthest.
pub(super) fn best(sections: &Sections, guesses: &[Guess]) -> Result<Record, ParseError> {
    let (mut doubtful, mut furthest) = (None, None::<Failure>);
    for guess in guesses {
        let mut sections = sections.clone();
        sections.join_moves(guess.variant.family())?;
        for start in &guess.starts {
            match attempt(&sections, guess, start) {
                Ok(record) if !disagrees(&record) => return Ok(record),
                Ok(record) => doubtful = doubtful.or(Some(record)),
                Err(failure) if furthest.as_ref().is_some_and(|it| rank(it) >= rank(&failure)) => {}
                Err(failure) => furthest = Some(failure),
            }
        }
    }
    doubtful.ok_or_else(|| furthest.map_or(RecordError::Unnamed.into(), |(_, error)| error))
}

/// At the same move, its own fault says more than a suspicion of other rules.
fn rank((plies, error): &Failure) -> (usize, bool) {
    (*plies, !matches!(error.cause, RecordError::OtherVariant { .. }))
}

/// Whether a move went otherwise in the record than here.
pub(super) fn disagrees(record: &Record) -> bool {
    record.notices.iter().any(replay::is_disagreement)
}

fn attempt(sections: &Sections, guess: &Guess, known: &Position) -> Result<Record, Failure> {
    let start = match sections.tags.position() {
        Some(Tag { line, value, .. }) => starts::parse(known, value)
            .map_err(|cause| (0, RecordError::Start { line, cause }.into()))?,
        None => *known,
    };
    let mut record = heading(sections, guess, start);
    if sections.tags.position().is_none() {
        record.notices.extend(starts::notice_of_change(&guess.starts[0], &start));
    }
    let is_strict = guess.suspicion.as_ref().is_some_and(|suspicion| suspicion.is_strict);
    let outcome = replay::replay(&mut record, sections, is_strict)
        .and_then(|()| result::read_result(&mut record, sections));

    if let Some(suspicion) = &guess.suspicion {
        // Only a game from one of our starts can show that other rules made no difference to it.
        let is_testable =
            starts::known(guess.variant).contains(&start) && !sections.moves.is_empty();
        // A move list leaves the king's capture unmarked, so only its result shows one.
        let king_fell = sections.tags.rules_string().is_none()
            && record.forfeit.is_some_and(|forfeit| forfeit.loser == Side::DEFENDERS)
            && result::ends_with_king_flanked(&record.game);
        let is_other = outcome.as_ref().map_or_else(RecordError::is_about_rules, |()| {
            disagrees(&record) || (is_strict && king_fell)
        });
        if is_other || (guess.is_named && !is_testable) {
            return Err((record.game.plies(), suspicion.refusal.clone().into()));
        }
    }
    let read_as = (!guess.is_named).then_some(guess.variant);
    match outcome {
        Ok(()) => Ok(record),
        Err(cause) => Err((record.game.plies(), ParseError { read_as, ..cause.into() })),
    }
}

/// The record before its first move.
fn heading(sections: &Sections, guess: &Guess, start: Position) -> Record {
    let family = guess.variant.family();
    let mut record = Record::new(Game::from_position(start));
    record.clocks = Clocks::of(&sections.tags, family);
    let (details, about_tags) = sections.tags.details(family, record.clocks.as_ref());
    record.details = details;
    let out_of_turn = starts::is_out_of_turn(&start).then_some(Notice::SecondSideFirst);
    record.notices = guess.notices.iter().cloned().chain(out_of_turn).chain(about_tags).collect();
    let start_comment = sections.tags.value("start-comment").unwrap_or_default();
    record.add_comment(0, &comments::unescape(start_comment));
    record
}
