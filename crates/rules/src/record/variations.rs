//! Reads a record's variations: those in round brackets, and OpenTafl's lines with an address.

use std::collections::HashMap;

use super::{
    comments,
    contents::Record,
    messages::{Notice, RecordError},
    sections::{is_label, join_moves},
    tokenizer::{self, Kind, Token},
};
use crate::{
    Move,
    tree::{MAX_NESTING, NodeId, Tree, TreeError},
};

/// Whether what stands in round brackets is moves, and no remark.
pub(super) fn is_variation(text: &str) -> bool {
    let is_prose = |token: &Token| token.is_word() && !is_label(token);
    tokenizer::tokens(text)
        .is_ok_and(|tokens| tokens.iter().any(Token::is_move) && !tokens.iter().any(is_prose))
}

/// `bracketed` are those of `tokens` that stand for a move of the game, each with its ply.
pub(super) fn read(
    record: &mut Record,
    tokens: &[Token],
    bracketed: &[(usize, &Token)],
) -> Result<(), RecordError> {
    let is_address = |token: &Token| matches!(token.kind, Kind::Variation);
    if bracketed.is_empty() && !tokens.iter().any(is_address) {
        return Ok(());
    }
    let tree = Tree::of(&record.game, &[], &[]).map_err(|_| RecordError::TooManyMoves)?;
    let main: Vec<_> = [Tree::ROOT].into_iter().chain(tree.continuation(Tree::ROOT)).collect();
    let mut reader = Reader { tree, lines: HashMap::from([(String::new(), main.clone())]) };

    for &(ply, token) in bracketed {
        reader.tree.go_to(main[ply.saturating_sub(1)]);
        report(record, reader.read_bracketed(token.text, 1), token.line)?;
    }
    for (index, address) in tokens.iter().enumerate().filter(|(_, token)| is_address(token)) {
        report(record, reader.read_addressed(address, &tokens[index + 1..]), address.line)?;
    }

    record.variations = reader.tree.lines_beside(record.game.plies());
    // A variation may begin with the game's own moves, and comment on them.
    record.comments.extend(record.variations.remove(0).comments);
    record.comments.sort_by_key(|&(ply, _)| ply);
    Ok(())
}

/// A faulty variation costs only its own moves: the game is still worth having.
fn report(
    record: &mut Record,
    result: Result<(), TreeError>,
    line: usize,
) -> Result<(), RecordError> {
    match result {
        Ok(()) => {}
        Err(TreeError::TooLarge) => return Err(RecordError::TooManyVariations { line }),
        Err(cause) => record.notify(Notice::BadVariation { line, why: cause.to_string() }),
    }
    Ok(())
}

struct Reader {
    tree: Tree,
    /// By address, the node before each line's first turn, and then those of its moves.
    lines: HashMap<String, Vec<NodeId>>,
}

impl Reader {
    fn read_bracketed(&mut self, text: &str, nesting: usize) -> Result<(), TreeError> {
        if nesting > MAX_NESTING {
            return Err(TreeError::TooLarge);
        }
        let mut tokens = tokenizer::tokens(text).unwrap_or_default();
        join_moves(&mut tokens, self.tree.game().variant().family());
        for token in tokens {
            let here = self.tree.current();
            match token.kind {
                Kind::Move(written) => drop(self.tree.play(written.mv)?),
                Kind::Comment | Kind::Bracket => {
                    self.tree.add_comment(comments::without_clock(token.text));
                }
                Kind::Parenthesis if is_variation(token.text) => {
                    self.tree.go_to(self.tree.parent(here));
                    self.read_bracketed(token.text, nesting + 1)?;
                    self.tree.go_to(here);
                }
                Kind::Misspelt => return Err(TreeError::Unreadable),
                _ => {}
            }
        }
        Ok(())
    }

    /// One turn of a variation, whose moves and comments are at the head of `rest`.
    fn read_addressed(&mut self, address: &Token, rest: &[Token]) -> Result<(), TreeError> {
        let on_its_line = rest.iter().take_while(|token| token.line == address.line);
        let moves: Vec<Move> = on_its_line.map_while(Token::as_move).collect();
        let (name, skips_first) = self.find_line(address.text).ok_or(TreeError::Unattached)?;
        // If a move fails, the line's later turns have nothing to follow.
        let mut line = self.lines.remove(&name).unwrap_or_default();
        self.tree.go_to(*line.last().ok_or(TreeError::Unattached)?);
        for &mv in &moves {
            self.tree.play(mv)?;
            line.push(self.tree.current());
        }
        let turn = &line[line.len() - moves.len()..];
        for token in rest[moves.len()..].iter().take_while(|token| token.is_aside()) {
            let is_halved = matches!(token.kind, Kind::Bracket);
            let halves: Vec<_> = token.text.splitn(1 + usize::from(is_halved), '|').collect();
            for (half, text) in halves.into_iter().enumerate() {
                let index = if is_halved { half.saturating_sub(skips_first.into()) } else { 1 };
                self.tree.go_to(turn.get(index).copied().unwrap_or(line[line.len() - 1]));
                self.tree.add_comment(&comments::unescape(comments::without_clock(text)));
            }
        }
        self.lines.insert(name, line);
        Ok(())
    }

    /// `3a.2.1b.1.4a.` is the fourth turn of the first variation on move 1b of line `3a.2`.
    /// Gives the line's name, and whether this turn lacks its first move. A new line is opened.
    fn find_line(&mut self, address: &str) -> Option<(String, bool)> {
        let address = address.to_ascii_lowercase();
        let has_gap = address.contains("..");
        let (name, turn) = address.trim_end_matches(['.', ' ']).rsplit_once('.')?;
        if turn.trim_end_matches(['a', 'b']) != "1" {
            return Some((name.to_owned(), false));
        }
        let mut parts = name.rsplitn(3, '.').skip(1);
        let (replaced, parent) = (parts.next()?, parts.next().unwrap_or_default());
        let skips_first = has_gap || replaced.ends_with('b');
        let number: usize = replaced.trim_end_matches(['a', 'b']).parse().ok()?;
        let from_turn = self.lines.get(parent)?.get(number.checked_sub(1)?.checked_mul(2)?..)?;
        let shared = from_turn.get(..=usize::from(skips_first))?.to_vec();
        self.lines.insert(name.to_owned(), shared);
        Some((name.to_owned(), skips_first))
    }
}
