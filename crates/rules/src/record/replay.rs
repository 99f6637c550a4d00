//! Plays a record's moves, and holds what it says of them against the rules.

use super::{
    comments,
    contents::Record,
    limits::MAX_LISTED_CAPTURES,
    messages::{Notice, Place, RecordError},
    move_text::{CaptureMark, WrittenMove},
    sections::{Sections, ends_game, is_label},
    tokenizer::{Kind, Token},
    variations,
};
use crate::{CaptureKind, Family, Piece, Reason, Turn, Variant};

/// `must_mark_captures` holds even a record that marks no capture to marking each.
pub(super) fn replay(
    record: &mut Record,
    sections: &Sections,
    must_mark_captures: bool,
) -> Result<(), RecordError> {
    let tokens = &sections.moves;
    let names_captures =
        |token: &Token| matches!(&token.kind, Kind::Move(mv) if mv.captures().next().is_some());
    let mut replay = Replay {
        record,
        is_opentafl: sections.tags.value("rules").is_some(),
        marks_captures: must_mark_captures || tokens.iter().any(names_captures),
        number: 0,
        uncommented: 0,
        skipping: Skipping::Nothing,
    };
    for comment in sections.title.iter().filter(|t| matches!(t.kind, Kind::Bracket | Kind::Comment))
    {
        replay.comment(comment);
    }
    let mut bracketed = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (line, place) = (token.line, replay.record.next_place(token.line));
        match &token.kind {
            Kind::Move(written) => replay.play(written, place)?,
            &Kind::Number(number) if tokens.get(index + 1).is_some_and(Token::is_move) => {
                replay.begin_turn(number, line)?;
            }
            Kind::Variation if replay.skipping != Skipping::PastTheEnd => {
                replay.skipping = Skipping::Variation { line };
            }
            Kind::Parenthesis if replay.skipping == Skipping::Nothing => {
                bracketed.push((replay.record.game.plies(), token));
            }
            Kind::Bracket | Kind::Comment => replay.comment(token),
            &Kind::Unclosed(bracket) => return Err(RecordError::Unclosed { line, bracket }),
            Kind::Word if ends_game(&tokens[..=index]) => {
                let next = tokens[index..].iter().find(|token| token.is_meant_as_move());
                return Err(RecordError::SeveralGames {
                    line: next.map_or(line, |next| next.line),
                });
            }
            Kind::Word if is_label(token) => {}
            Kind::Word | Kind::Misspelt | Kind::Position => {
                return Err(RecordError::NotAMove { place, text: token.text.to_owned() });
            }
            Kind::Number(_) | Kind::Variation | Kind::Parenthesis | Kind::Resignation => {}
        }
    }
    variations::read(record, tokens, &bracketed)
}

/// Whether a notice shows that a move went otherwise in the record than here.
/// No rules string can express our repetition rule, so an ending by that shows nothing.
pub(super) fn is_disagreement(notice: &Notice) -> bool {
    match notice {
        Notice::GoesOn { how, .. } => *how != how_it_ended(Reason::Repetition),
        notice => matches!(notice, Notice::UnmarkedCapture { .. } | Notice::CaptureCount { .. }),
    }
}

struct Replay<'a> {
    record: &'a mut Record,
    is_opentafl: bool,
    marks_captures: bool,
    /// The latest move number.
    number: usize,
    /// How many moves came before those that a comment in OpenTafl's manner would be about.
    uncommented: usize,
    skipping: Skipping,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skipping {
    Nothing,
    /// It is read afterwards, and ends at the next move number or at a move on another line.
    Variation {
        line: usize,
    },
    PastTheEnd,
}

impl Replay<'_> {
    /// Numbers may count turns or single moves, and are repeated after a comment.
    fn begin_turn(&mut self, number: usize, line: usize) -> Result<(), RecordError> {
        if number == 1 && self.number > 1 {
            return Err(RecordError::SeveralGames { line });
        }
        let plies = self.record.game.plies();
        let follows = match self.number {
            0 => number <= plies + 1,
            last => number == last || Some(number) == last.checked_add(1),
        };
        if !follows {
            self.record.notify(Notice::NumberJump { line, number });
        }
        (self.number, self.uncommented) = (number, plies);
        if self.skipping != Skipping::PastTheEnd {
            self.skipping = Skipping::Nothing;
        }
        Ok(())
    }

    fn play(&mut self, written: &WrittenMove, place: Place) -> Result<(), RecordError> {
        if self.skipping == (Skipping::Variation { line: place.line }) {
            return Ok(());
        }
        if let Some(outcome) = self.record.game.outcome() {
            self.record.notify(Notice::GoesOn { place, how: how_it_ended(outcome.reason) });
            self.skipping = Skipping::PastTheEnd;
            return Ok(());
        }
        self.skipping = Skipping::Nothing;
        let (mv, before) = (written.mv, *self.record.game.position());
        let turn = self.record.game.play(mv).map_err(|refusal| RecordError::Illegal {
            place,
            mv,
            refusal,
        })?;

        let is_taken = |square| turn.captures.iter().any(|capture| capture.square == square);
        if let Some(square) = written.captures().find(|&square| !is_taken(square)) {
            let why = why_not_taken(before.variant(), before.piece_at(square));
            return Err(RecordError::FalseCapture { place, mv, square, why });
        }
        let unmarked = unmarked_capture(written, turn, place).filter(|_| self.marks_captures);
        if let Some(notice) = miscount(written, turn, place).or(unmarked) {
            self.record.notify(notice);
        }
        Ok(())
    }

    /// OpenTafl comments on a whole turn at once: `[on the first move|on the second]`.
    fn comment(&mut self, token: &Token) {
        if self.skipping != Skipping::Nothing {
            return;
        }
        let plies = self.record.game.plies();
        if matches!(token.kind, Kind::Bracket) && (self.is_opentafl || token.text.contains('|')) {
            let first = self.uncommented.max(plies.saturating_sub(2)) + 1;
            for (ply, text) in (first..).zip(token.text.splitn(2, '|')) {
                self.record.add_comment(
                    ply.min(plies),
                    &comments::unescape(comments::without_clock(text)),
                );
            }
        } else {
            self.record.add_comment(plies, comments::without_clock(token.text));
        }
        self.uncommented = plies;
    }
}

/// A count may include the king or leave him out.
fn miscount(written: &WrittenMove, turn: &Turn, place: Place) -> Option<Notice> {
    let taken = turn.captures.len();
    let soldiers = turn.captures.iter().filter(|capture| capture.kind != CaptureKind::King).count();
    written.marks.iter().find_map(|&mark| match mark {
        CaptureMark::Count(marked) if marked != taken && marked != soldiers => {
            Some(Notice::CaptureCount { place, marked, taken })
        }
        _ => None,
    })
}

/// A cross that names no square stands for all of a move's captures.
fn unmarked_capture(written: &WrittenMove, turn: &Turn, place: Place) -> Option<Notice> {
    let is_summed_up = !written.marks.is_empty() && written.captures().next().is_none();
    let capture = turn.captures.iter().find(|capture| {
        capture.kind != CaptureKind::King && written.captures().all(|at| at != capture.square)
    })?;
    (!is_summed_up && turn.captures.len() <= MAX_LISTED_CAPTURES)
        .then_some(Notice::UnmarkedCapture { place, square: capture.square })
}

fn why_not_taken(variant: Variant, victim: Option<Piece>) -> &'static str {
    match (victim, variant) {
        (None, _) => "no piece stands there",
        (Some(Piece::King), Variant::Copenhagen) => {
            "here the king falls only to four attackers, or to three and the throne"
        }
        (Some(Piece::King), _) => {
            "here the king falls to four attackers on the throne, three beside it and two elsewhere"
        }
        _ if variant.family() == Family::Tafl => {
            "here a piece falls only between two enemies, an enemy and a corner or the empty \
             throne, or in a Copenhagen shieldwall"
        }
        _ => "no chain hits that piece",
    }
}

fn how_it_ended(reason: Reason) -> &'static str {
    match reason {
        Reason::KingCaptured => "with the king's capture",
        Reason::Escape => "with the king's escape",
        Reason::ExitFort => "with an exit fort",
        Reason::Encirclement => "by encirclement",
        Reason::Repetition => "by repetition, at the third occurrence of a position",
        Reason::NoMoves => "with one side unable to move",
        Reason::BoardFull => "with a full board",
    }
}
