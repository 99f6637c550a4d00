//! The pieces into which a record is cut.

use super::move_text::WrittenMove;
use crate::{Family, Move};

/// Words that some lists put before each move, or before the first.
pub(super) const SIDE_LABELS: [&str; 6] =
    ["black", "white", "attacker", "attackers", "defender", "defenders"];
pub(super) const OTHER_LABELS: [&str; 8] =
    ["move", "moves", "turn", "play", "plays", "position", "fen", "startpos"];

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
    pub kind: Kind,
    /// All that is written from the end of the token before to the end of this one.
    pub source: &'a str,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Move(WrittenMove),
    /// A word that begins like a move, such as `d1-d` or `e44`.
    Misspelt,
    Number(usize),
    /// The address that opens an OpenTafl variation, such as `2a.1.1a.` or `2b.1.1a. .....`.
    Address,
    /// A tag or a comment in square brackets.
    Bracket,
    /// A comment in braces, or to the end of its line.
    Comment,
    /// A mark such as `!?` or `$5`. Its text is the sign.
    Annotation,
    /// A variation or a remark in round brackets.
    Parenthesis,
    Unclosed(char),
    /// A position, with its side to move if that follows.
    Position,
    /// OpenTafl's `---`.
    Resignation,
    Word,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    /// `12.` or `12...`, which unlike a bare number is surely a move's.
    pub fn is_dotted_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_)) && self.text.ends_with(['.', '…'])
    }

    pub fn is_meant_as_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Misspelt)
    }

    pub fn is_lone_square(&self) -> bool {
        matches!(self.kind, Kind::Move(WrittenMove { mv: Move::Place(_), .. }))
    }

    /// Whether it stands in brackets of any kind, or is a comment or a mark.
    pub fn is_aside(&self) -> bool {
        matches!(self.kind, Kind::Bracket | Kind::Comment | Kind::Annotation | Kind::Parenthesis)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    pub fn is_label(&self) -> bool {
        self.is_any(&SIDE_LABELS) || self.is_any(&OTHER_LABELS)
    }

    pub fn is_prose(&self) -> bool {
        self.is_word() && !self.is_label()
    }

    /// Whether this is one of these words, whatever its case and punctuation.
    pub fn is_any(&self, words: &[&str]) -> bool {
        let bare = self.text.trim_matches(|c: char| c.is_ascii_punctuation());
        self.is_word() && words.iter().any(|word| word.eq_ignore_ascii_case(bare))
    }
}

pub(super) fn first_outside_asides<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    tokens.iter().find(|token| !token.is_aside())
}

/// Makes one token of each move. Only the game tells whether `k4 i4` is one move or two.
pub(super) fn join_moves(tokens: &mut Vec<Token>, family: Family) {
    if family != Family::Tafl {
        return;
    }
    for token in tokens.iter_mut() {
        if let Kind::Move(written) = &mut token.kind {
            written.read_cross_as_dash();
        }
    }
    let in_pairs = tokens.iter().find(|token| token.is_move()).is_some_and(Token::is_lone_square);
    tokens.dedup_by(|next, token| match (&mut token.kind, &next.kind) {
        (Kind::Move(written), Kind::Move(square)) if token.line == next.line => {
            // Where moves are pairs of squares, a square after a whole move begins the next.
            (!in_pairs || written.mv.origin().is_none()) && written.absorb(square)
        }
        _ => false,
    });
}
