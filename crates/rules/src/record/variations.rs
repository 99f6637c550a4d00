//! Reads a record's variations: those in round brackets, and OpenTafl's lines with an address.

use std::collections::HashMap;

use super::{
    comments,
    contents::Record,
    limits::MAX_NAMED_FAULTS,
    messages::{Notice, RecordError},
    token::{Kind, Token, join_moves},
    tokenizer,
};
use crate::{
    Family, Move,
    tree::{MAX_NESTING, NodeId, Tree, TreeError},
};

/// The tokens of what stands in round brackets, unless it is a remark.
///
/// A variation begins with a move, or has a numbered one: `(or 2. d2-c2)`, not `(stops d2-c2)`.
pub(super) fn tokens_of<'a>(parenthesis: &Token<'a>, family: Family) -> Option<Vec<Token<'a>>> {
    let mut tokens = tokenizer::tokens_within(parenthesis).ok()?;
    join_moves(&mut tokens, family);
    let is_move =
        |token: &Token| token.is_move() && (family == Family::RuinLink || !token.is_lone_square());
    let first = tokens.iter().find(|token| token.is_prose() || token.is_move())?;
    let is_numbered = |pair: &[Token]| pair[0].is_dotted_number() && is_move(&pair[1]);
    (is_move(first) || tokens.windows(2).any(is_numbered)).then_some(tokens)
}

/// A variation in round brackets, in place of the game's move of this `ply`.
pub(super) struct Bracketed<'a> {
    pub ply: usize,
    pub line: usize,
    pub tokens: Vec<Token<'a>>,
}

/// Adds the `bracketed` variations, and those that `tokens` give under an address.
pub(super) fn read(
    record: &mut Record,
    tokens: &[Token],
    bracketed: &[Bracketed],
) -> Result<(), RecordError> {
    let is_address = |token: &Token| matches!(token.kind, Kind::Address);
    if bracketed.is_empty() && !tokens.iter().any(is_address) {
        return Ok(());
    }
    let tree = Tree::of(&record.game, &[], &[]).map_err(|_| RecordError::TooManyMoves)?;
    let main: Vec<_> = [Tree::ROOT].into_iter().chain(tree.continuation(Tree::ROOT)).collect();
    let lines = HashMap::from([(String::new(), main.clone())]);
    let mut reader = Reader { record, tree, lines, faults: 0 };

    for Bracketed { ply, line, tokens } in bracketed {
        reader.tree.go_to(main[ply.saturating_sub(1)]);
        let result = reader.read_bracketed(tokens, 1);
        reader.report(result, *line)?;
    }
    for (index, address) in tokens.iter().enumerate().filter(|(_, token)| is_address(token)) {
        let result = reader.read_addressed(address, &tokens[index + 1..]);
        reader.report(result, address.line)?;
    }

    let Reader { record, tree, faults, .. } = reader;
    if faults > MAX_NAMED_FAULTS {
        record.notify(Notice::MoreBadVariations { count: faults });
    }
    record.variations = tree.lines_beside(record.game.plies());
    // A variation may begin with the game's own moves, and comment on them.
    record.comments.extend(record.variations.remove(0).comments);
    Ok(())
}

struct Reader<'a> {
    record: &'a mut Record,
    tree: Tree,
    /// By address, the node before each line's first turn, and then those of its moves.
    lines: HashMap<String, Vec<NodeId>>,
    faults: usize,
}

/// How far one variation has been read.
#[derive(Default)]
struct Progress {
    has_moved: bool,
    /// What is said before its first move. It waits for a move that is the variation's own.
    introduction: Vec<String>,
}

impl Reader<'_> {
    /// A faulty variation costs only its own moves: the game is still worth having.
    fn report(&mut self, result: Result<(), TreeError>, line: usize) -> Result<(), RecordError> {
        let Err(cause) = result else { return Ok(()) };
        if cause == TreeError::TooLarge {
            return Err(RecordError::TooManyVariations { line });
        }
        self.faults += 1;
        if self.faults <= MAX_NAMED_FAULTS {
            self.record.notices.push(Notice::BadVariation { line, why: cause.to_string() });
        }
        Ok(())
    }

    fn read_bracketed(&mut self, mut tokens: &[Token], nesting: usize) -> Result<(), TreeError> {
        if nesting > MAX_NESTING {
            return Err(TreeError::TooLarge);
        }
        let mut progress = Progress::default();
        while let [token, rest @ ..] = tokens {
            let is_label = token.is_label() && rest.first().is_some_and(|next| !next.is_prose());
            match &token.kind {
                Kind::Move(written) => self.play(written.mv, &mut progress)?,
                Kind::Misspelt => return Err(TreeError::Unreadable),
                Kind::Number(_) => {}
                _ if token.is_aside() => self.read_aside(token, &mut progress, nesting)?,
                _ if is_label => {}
                _ => {
                    tokens = self.read_prose(tokens, &mut progress);
                    continue;
                }
            }
            tokens = rest;
        }
        self.introduce(&mut progress);
        Ok(())
    }

    /// Makes a comment of loose words and the moves that they mention. Gives the tokens after them.
    fn read_prose<'t, 's>(
        &mut self,
        tokens: &'t [Token<'s>],
        progress: &mut Progress,
    ) -> &'t [Token<'s>] {
        let goes_on_at = |&index: &usize| match &tokens[index..] {
            [number, next, ..] if number.is_dotted_number() => next.is_move(),
            rest => rest[0].is_aside(),
        };
        let length = (1..tokens.len()).find(goes_on_at).unwrap_or(tokens.len());
        let (prose, rest) = tokens.split_at(length);
        let text = prose.iter().map(|token| token.text).collect::<Vec<_>>().join(" ");
        self.comment(&text, progress);
        self.record.notify(Notice::LooseWords { line: prose[0].line, text });
        rest
    }

    /// A comment, or a variation within this one.
    fn read_aside(
        &mut self,
        token: &Token,
        progress: &mut Progress,
        nesting: usize,
    ) -> Result<(), TreeError> {
        let family = self.tree.game().variant().family();
        let is_parenthesis = matches!(token.kind, Kind::Parenthesis);
        let Some(tokens) = is_parenthesis.then(|| tokens_of(token, family)).flatten() else {
            self.comment(comments::without_clock(token.text), progress);
            return Ok(());
        };
        let here = self.tree.current();
        if progress.has_moved {
            self.tree.go_to(self.tree.parent(here));
        }
        match self.read_bracketed(&tokens, nesting + 1) {
            Err(TreeError::TooLarge) => return Err(TreeError::TooLarge),
            result => drop(self.report(result, token.line)),
        }
        self.tree.go_to(here);
        Ok(())
    }

    fn play(&mut self, mv: Move, progress: &mut Progress) -> Result<(), TreeError> {
        let is_new = self.tree.play(mv)?;
        progress.has_moved = true;
        if is_new {
            self.introduce(progress);
        }
        Ok(())
    }

    fn comment(&mut self, text: &str, progress: &mut Progress) {
        if progress.has_moved {
            self.tree.add_comment(text);
        } else {
            progress.introduction.push(text.to_owned());
        }
    }

    fn introduce(&mut self, progress: &mut Progress) {
        progress.introduction.drain(..).for_each(|text| self.tree.add_comment(&text));
    }

    /// One turn of a variation, whose moves and comments are at the head of `rest`.
    fn read_addressed(&mut self, address: &Token, rest: &[Token]) -> Result<(), TreeError> {
        let (name, skips_first) = self.find_line(address.text).ok_or(TreeError::Unattached)?;
        // If a move fails, the line's later turns have nothing to follow.
        let mut line = self.lines.remove(&name).unwrap_or_default();
        self.tree.go_to(*line.last().ok_or(TreeError::Unattached)?);
        let (mut progress, first_of_turn) = (Progress::default(), line.len());
        for token in rest {
            match &token.kind {
                Kind::Move(written) if token.line == address.line => {
                    self.play(written.mv, &mut progress)?;
                    line.push(self.tree.current());
                }
                Kind::Bracket if progress.has_moved => {
                    self.comment_on_turn(token.text, &line[first_of_turn..], skips_first);
                }
                _ if token.is_aside() => self.read_aside(token, &mut progress, 1)?,
                _ => break,
            }
        }
        self.introduce(&mut progress);
        self.lines.insert(name, line);
        Ok(())
    }

    /// OpenTafl's `[on the first move|on the second]`. The `turn` ends at the present node.
    fn comment_on_turn(&mut self, text: &str, turn: &[NodeId], skips_first: bool) {
        let last = self.tree.current();
        for (half, text) in text.splitn(2, '|').enumerate() {
            let node = turn.get(half.saturating_sub(skips_first.into()));
            self.tree.go_to(node.copied().unwrap_or(last));
            self.tree.add_comment(&comments::unescape(comments::without_clock(text)));
        }
        self.tree.go_to(last);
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
