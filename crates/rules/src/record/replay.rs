//! Plays a record's moves, and checks its captures and numbers against the rules.

use super::{
    comments,
    contents::Record,
    limits::MAX_LISTED_CAPTURES,
    messages::{Location, Notice, RecordError},
    move_text::{CaptureMark, WrittenMove},
    sections::{Sections, ends_game},
    token::{Kind, Token, first_outside_asides},
    variations::{self, Bracketed},
};
use crate::{
    CaptureKind, Piece, Reason, Turn, Variant,
    tafl::{Goal, KingStrength},
};

/// With `must_mark_captures`, an unmarked capture gets a notice even if the record marks none.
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
        bracketed: Vec::new(),
    };
    let is_about_game = |token: &&Token| match token.kind {
        Kind::Bracket | Kind::Comment => true,
        Kind::Parenthesis => token.text.starts_with("1. "),
        _ => false,
    };
    sections.title.iter().filter(is_about_game).for_each(|token| replay.aside(token));
    for (index, token) in tokens.iter().enumerate() {
        let (line, location) = (token.line, replay.record.next_location(token.line));
        match &token.kind {
            Kind::Move(written) => replay.play(written, location)?,
            &Kind::Number(number)
                if first_outside_asides(&tokens[index + 1..]).is_some_and(Token::is_move) =>
            {
                replay.begin_turn(number, line)?;
            }
            Kind::Address if replay.skipping != Skipping::PastTheEnd => {
                replay.skipping = Skipping::Variation { line };
            }
            Kind::Bracket | Kind::Comment | Kind::Annotation | Kind::Parenthesis => {
                replay.aside(token);
            }
            &Kind::Unclosed(bracket) => return Err(RecordError::Unclosed { line, bracket }),
            Kind::Word if ends_game(&tokens[..=index]) => {
                let next = tokens[index..].iter().find(|token| token.is_meant_as_move());
                return Err(RecordError::SeveralGames {
                    line: next.map_or(line, |next| next.line),
                });
            }
            Kind::Word if token.is_label() => {}
            Kind::Word | Kind::Misspelt | Kind::Position => {
                return Err(RecordError::NotAMove { location, text: token.text.to_owned() });
            }
            Kind::Number(_) | Kind::Address | Kind::Resignation => {}
        }
    }
    if replay.skipping != Skipping::PastTheEnd {
        replay.skipping = Skipping::Nothing;
    }
    let is_comment = |token: &&Token| token.is_aside() && !matches!(token.kind, Kind::Annotation);
    sections.footer.iter().filter(is_comment).for_each(|token| replay.aside(token));

    let bracketed = replay.bracketed;
    variations::read(record, tokens, &bracketed)?;
    record.comments.sort_by_key(|&(ply, _)| ply);
    let is_unread =
        |token: &Token| record.clocks.is_none() || token.text.contains(comments::PGN_CLOCK);
    if let Some(token) = tokens.iter().find(|token| has_clock(token) && is_unread(token)) {
        record.notify(Notice::Clocks { line: token.line });
    }
    Ok(())
}

fn has_clock(token: &Token) -> bool {
    match token.kind {
        Kind::Bracket => token.text.splitn(2, '|').any(comments::begins_with_clock),
        Kind::Comment => comments::begins_with_clock(token.text),
        Kind::Parenthesis => token.text.split('{').any(comments::begins_with_clock),
        _ => false,
    }
}

/// Whether a notice shows that a move went otherwise in the record than here.
/// No rules string can express our repetition rule, so an ending by that shows nothing.
pub(super) fn is_disagreement(notice: &Notice) -> bool {
    match notice {
        Notice::GoesOn { how, .. } => *how != how_it_ended(Reason::Repetition),
        notice => matches!(notice, Notice::UnmarkedCapture { .. } | Notice::CaptureCount { .. }),
    }
}

struct Replay<'a, 'text> {
    record: &'a mut Record,
    is_opentafl: bool,
    marks_captures: bool,
    /// The latest move number.
    number: usize,
    /// The plies before the turn that the next `[first|second]` comment is about.
    uncommented: usize,
    skipping: Skipping,
    /// They are read once the game is whole.
    bracketed: Vec<Bracketed<'text>>,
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

impl<'text> Replay<'_, 'text> {
    /// Numbers may count turns or single moves, and are repeated after a comment.
    fn begin_turn(&mut self, number: usize, line: usize) -> Result<(), RecordError> {
        if number == 1 && self.number > 1 {
            return Err(RecordError::SeveralGames { line });
        }
        let plies = self.record.game.plies();
        let follows = match self.number {
            // A set-up game may go on with the numbers of the one that led there.
            0 => number <= plies + 1 || !self.record.game.start().is_usual_start(),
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

    fn play(&mut self, written: &WrittenMove, location: Location) -> Result<(), RecordError> {
        if self.skipping == (Skipping::Variation { line: location.line }) {
            return Ok(());
        }
        if let Some(outcome) = self.record.game.outcome() {
            self.record.notify(Notice::GoesOn { location, how: how_it_ended(outcome.reason) });
            self.skipping = Skipping::PastTheEnd;
            return Ok(());
        }
        self.skipping = Skipping::Nothing;
        let (mv, before) = (written.mv, *self.record.game.position());
        let turn = self.record.game.play(mv).map_err(|refusal| RecordError::Illegal {
            location,
            mv,
            refusal,
        })?;

        if let Some(square) = written.captures().find(|&square| !turn.takes(square)) {
            let why = why_not_taken(before.variant(), before.piece_at(square));
            return Err(RecordError::FalseCapture { location, mv, square, why });
        }
        let unmarked = unmarked_capture(written, turn, location).filter(|_| self.marks_captures);
        if let Some(notice) = miscount(written, turn, location).or(unmarked) {
            self.record.notify(notice);
        }
        Ok(())
    }

    fn aside(&mut self, token: &Token<'text>) {
        let (ply, family) = (self.record.game.plies(), self.record.game.variant().family());
        match token.kind {
            _ if self.skipping != Skipping::Nothing => {}
            Kind::Annotation => self.record.add_comment(ply, token.text),
            Kind::Parenthesis => match variations::tokens_of(token, family) {
                Some(tokens) => self.bracketed.push(Bracketed { ply, line: token.line, tokens }),
                None => self.record.add_comment(ply, comments::without_clock(token.text)),
            },
            _ => self.comment(token),
        }
    }

    /// OpenTafl comments on a whole turn at once: `[on the first move|on the second]`.
    fn comment(&mut self, token: &Token) {
        let plies = self.record.game.plies();
        if matches!(token.kind, Kind::Bracket) && (self.is_opentafl || token.text.contains('|')) {
            let first = self.uncommented.max(plies.saturating_sub(2)) + 1;
            for (ply, text) in (first..).zip(token.text.splitn(2, '|')) {
                self.note_clock(ply, text);
                self.record.add_comment(
                    ply.min(plies),
                    &comments::unescape(comments::without_clock(text)),
                );
            }
        } else {
            self.note_clock(plies, token.text);
            self.record.add_comment(plies, comments::without_clock(token.text));
        }
        self.uncommented = plies;
    }

    /// From a comment on the move that ends at `ply`.
    fn note_clock(&mut self, ply: usize, comment: &str) {
        let is_move = (1..=self.record.game.plies()).contains(&ply);
        if let Some(clocks) = self.record.clocks.as_mut().filter(|_| is_move) {
            clocks.note(ply - 1, comment);
        }
    }
}

/// A count may include the king or leave him out.
fn miscount(written: &WrittenMove, turn: &Turn, location: Location) -> Option<Notice> {
    let taken = turn.captures.len();
    let soldiers = turn.captures.iter().filter(|capture| capture.kind != CaptureKind::King).count();
    written.marks.iter().find_map(|&mark| match mark {
        CaptureMark::Count(marked) if marked != taken && marked != soldiers => {
            Some(Notice::CaptureCount { location, marked, taken })
        }
        _ => None,
    })
}

/// A cross that names no square stands for all of a move's captures.
fn unmarked_capture(written: &WrittenMove, turn: &Turn, location: Location) -> Option<Notice> {
    let is_summed_up = !written.marks.is_empty() && written.captures().next().is_none();
    let capture = turn.captures.iter().find(|capture| {
        capture.kind != CaptureKind::King && written.captures().all(|at| at != capture.square)
    })?;
    (!is_summed_up && turn.captures.len() <= MAX_LISTED_CAPTURES)
        .then_some(Notice::UnmarkedCapture { location, square: capture.square })
}

fn why_not_taken(variant: Variant, victim: Option<Piece>) -> String {
    let Some(victim) = victim else { return "no piece stands there".to_owned() };
    let Some(ruleset) = variant.ruleset() else { return "no chain hits that piece".to_owned() };
    let or = |holds: bool, way| if holds { way } else { "" };
    if victim != Piece::King {
        return format!(
            "here a piece falls only between two enemies{}{}{}{}",
            or(!ruleset.king_is_armed, " other than the king"),
            or(ruleset.goal == Goal::Corner, ", or an enemy and a corner"),
            or(ruleset.has_throne, ", or an enemy and the empty throne"),
            or(ruleset.has_shieldwalls, ", or in a shieldwall"),
        );
    }
    let (attackers, besides) = match ruleset.king_strength {
        KingStrength::Strong => {
            ("only to four attackers", or(ruleset.has_throne, ", or to three and the throne"))
        }
        KingStrength::StrongNearThrone => {
            ("to four attackers on the throne", ", three beside it and two elsewhere")
        }
        KingStrength::StrongOnThrone => ("to four attackers on the throne", " and two elsewhere"),
    };
    format!("here the king falls {attackers}{besides}")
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
