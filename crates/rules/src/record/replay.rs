//! Plays a record's moves, and holds what it says of them against the rules.

use super::{
    Notice, Place, Record, RecordError,
    layout::Layout,
    result,
    scan::{Kind, Token},
    write::MAX_LISTED_CAPTURES,
    written::WrittenMove,
};
use crate::{CaptureKind, Family, Piece, Reason, Variant};

/// Words that some lists put before each move.
const LABELS: [&str; 6] = ["black", "white", "attackers", "defenders", "move", "turn"];

pub(super) fn replay(record: &mut Record, layout: &Layout) -> Result<(), RecordError> {
    let tokens = &layout.moves;
    let has_marks =
        |token: &Token| matches!(&token.kind, Kind::Move(mv) if !mv.captures.is_empty());
    let mut replay = Replay {
        record,
        is_opentafl: layout.tags.value("rules").is_some(),
        marks_captures: tokens.iter().any(has_marks),
        number: 0,
        uncommented: 0,
        skipping: Skipping::Nothing,
    };
    for comment in layout.title.iter().filter(|t| matches!(t.kind, Kind::Bracket | Kind::Comment)) {
        replay.comment(comment);
    }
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
            Kind::Bracket | Kind::Comment => replay.comment(token),
            &Kind::Unclosed(bracket) => return Err(RecordError::Unclosed { line, bracket }),
            Kind::Word if result::ends_game(&tokens[..=index]) => {
                let next = tokens[index..].iter().find(|token| token.is_meant_as_move());
                return Err(RecordError::SeveralGames {
                    line: next.map_or(line, |next| next.line),
                });
            }
            Kind::Word if token.is_any(&LABELS) => {}
            Kind::Word | Kind::Misspelt => {
                return Err(RecordError::NotAMove { place, text: token.text.to_owned() });
            }
            Kind::Number(_) | Kind::Variation | Kind::Resignation => {}
        }
    }
    Ok(())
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
    /// It ends at the next move number, or at a move on another line.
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
        if let Some(&square) = written.captures.iter().find(|&&square| !is_taken(square)) {
            let why = why_not_taken(before.variant(), before.piece_at(square));
            return Err(RecordError::FalseCapture { place, mv, square, why });
        }
        let unmarked = turn.captures.iter().find(|capture| {
            capture.kind != CaptureKind::King && !written.captures.contains(&capture.square)
        });
        if let Some(capture) = unmarked
            && self.marks_captures
            && turn.captures.len() <= MAX_LISTED_CAPTURES
        {
            let square = capture.square;
            self.record.notify(Notice::UnmarkedCapture { place, square });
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
                self.record.add_comment(ply.min(plies), text);
            }
        } else {
            self.record.add_comment(plies, token.text);
        }
        self.uncommented = plies;
    }
}

impl Record {
    pub(super) fn next_place(&self, line: usize) -> Place {
        Place { line, ply: self.game.plies() + 1 }
    }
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
