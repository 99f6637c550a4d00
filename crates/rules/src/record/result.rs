//! The result that a record claims, wherever it stands, checked against the game.

use super::{
    contents::{Forfeit, ForfeitCause, Record},
    messages::{Notice, RecordError},
    move_text::DASHES,
    result_words::{ResultWords, Verdict},
    sections::Sections,
    token::{Kind, Token},
};
use crate::{Family, Game, Piece, Position, Side, Square, Turn, tafl::KingStrength};

/// What one part of a record says of the result.
struct Claim {
    text: String,
    /// `None` if it does not tell who won.
    verdict: Option<Verdict>,
    forfeit: Option<ForfeitCause>,
    /// Whether it can only be meant as a result, unlike `Friday's draw`.
    is_plain: bool,
}

impl Claim {
    /// `implied` is the winner that the place of the words suggests, if they name none.
    fn new(text: &str, words: &ResultWords, implied: Option<Side>) -> Self {
        let verdict = words.verdict().or(implied.map(Verdict::Win));
        Self {
            text: text.to_owned(),
            verdict,
            forfeit: words.forfeit(),
            is_plain: words.is_only_a_result(),
        }
    }

    /// The same, for free text, which need not be about the result at all.
    fn in_prose(text: &str, words: &ResultWords, implied: Option<Side>) -> Option<Self> {
        Some(Self::new(text, words, implied))
            .filter(|claim| claim.verdict.is_some() || words.tells_of_an_ending())
    }
}

/// Notes how the game ended off the board, or why the result is in doubt.
pub(super) fn read_result(record: &mut Record, sections: &Sections) -> Result<(), RecordError> {
    let game = &record.game;
    let (in_footer, in_title) = (claim_in_footer(game, sections), claims_in_title(game, sections));
    let (in_tags, in_asides) = (claims_in_tags(game, sections), claims_in_asides(game, sections));
    let is_result = |token: &Token| token.is_word() && !in_title.is_empty();
    if let Some(token) = sections.doubtful_title_word().filter(|token| !is_result(token)) {
        record.notify(Notice::Skipped { line: token.line, text: token.text.to_owned() });
    }
    if in_footer.is_none() {
        check_unread(record, sections.moves.last(), &sections.footer)?;
    } else {
        keep_closing_words(record, &sections.footer);
    }
    let claims = in_tags.into_iter().chain(in_footer).chain(in_asides).chain(in_title);
    apply(record, &claims.collect::<Vec<_>>());
    Ok(())
}

/// The first claim that names a result counts.
fn apply(record: &mut Record, claims: &[Claim]) {
    let family = record.game.variant().family();
    let actual = match record.game.outcome() {
        Some(outcome) => outcome.winner.map_or(Verdict::Draw, Verdict::Win),
        None => Verdict::Unfinished,
    };
    let mut verdicts =
        claims.iter().filter_map(|claim| claim.verdict).filter(|&said| said != Verdict::Unfinished);
    let Some(claimed) = verdicts.next() else {
        let unclear = claims.iter().find(|claim| claim.verdict.is_none());
        if let Some(claim) = unclear.filter(|_| actual == Verdict::Unfinished) {
            record.notify(Notice::UnclearResult { text: claim.text.clone() });
        }
        return;
    };
    let describe = |verdict| describe(family, verdict);
    if let Some(other) = verdicts.find(|&other| other != claimed) {
        record.notify(Notice::TwoResults { read: describe(claimed), other: describe(other) });
    }
    if let (Verdict::Win(winner), Verdict::Unfinished) = (claimed, actual) {
        let agreeing = claims.iter().filter(|claim| claim.verdict.is_none_or(|v| v == claimed));
        let cause = agreeing.filter_map(|claim| claim.forfeit).next();
        record.forfeit =
            Some(Forfeit { loser: !winner, cause: cause.unwrap_or(ForfeitCause::Unstated) });
        if winner == Side::ATTACKERS && is_saved_beside_throne(&record.game) {
            record.notify(Notice::KingBesideThrone);
        }
    } else if (claimed, actual) == (Verdict::Draw, Verdict::Unfinished)
        && claims.iter().any(|claim| claim.is_plain && claim.verdict == Some(claimed))
    {
        record.is_agreed_draw = true;
    } else if claimed != actual {
        record.notify(Notice::OtherResult { claimed: describe(claimed), actual: describe(actual) });
    }
}

fn claims_in_tags(game: &Game, sections: &Sections) -> Vec<Claim> {
    let words = |text| ResultWords::new(game.variant().family(), text);
    let result = ["result", "winner"].map(|name| {
        let text = sections.tags.value(name).filter(|&text| !["*", "-"].contains(&text))?;
        let claim = Claim::new(text, &words(text), words(text).bare_winner());
        Some(Claim { verdict: opentafl_verdict(text).or(claim.verdict), ..claim })
    });
    let termination = sections.tags.value("termination").map(|text| (text, words(text)));
    let termination = termination.and_then(|(text, words)| {
        Some(Claim::new(text, &words, None))
            .filter(|claim| claim.verdict.is_some() || claim.forfeit.is_some())
    });
    result.into_iter().chain([termination]).flatten().collect()
}

fn opentafl_verdict(text: &str) -> Option<Verdict> {
    match text.replace(DASHES, "-").as_str() {
        "1" | "+1" => Some(Verdict::Win(Side::A)),
        "-1" => Some(Verdict::Win(Side::B)),
        "0" => Some(Verdict::Draw),
        "?" => Some(Verdict::Unfinished),
        _ => None,
    }
}

fn claim_in_footer(game: &Game, sections: &Sections) -> Option<Claim> {
    let text = plain_text(&sections.footer);
    let words = ResultWords::new(game.variant().family(), &text);
    let gives_up = words.gives_up().then_some(!game.side_to_move());
    Claim::in_prose(&text, &words, words.bare_winner().or(gives_up))
}

/// Where OpenTafl's result tag gives the result, comments are not searched for one.
fn claims_in_asides(game: &Game, sections: &Sections) -> Vec<Claim> {
    if sections.tags.value("result").and_then(opentafl_verdict).is_some() {
        return Vec::new();
    }
    let claim = |text: &&str| {
        let words = ResultWords::new(game.variant().family(), text);
        words.is_only_a_result().then(|| Claim::in_prose(text, &words, None))?
    };
    sections.outer_asides.iter().filter_map(claim).collect()
}

/// With no moves there is no result: `White wins` is then the title of a puzzle.
fn claims_in_title(game: &Game, sections: &Sections) -> Vec<Claim> {
    let Some(first_move) = sections.moves.first() else { return Vec::new() };
    let claim = |line: &[Token]| {
        let text = plain_text(line);
        let words = ResultWords::new(game.variant().family(), &text);
        let in_row = words.winner_in_row().filter(|_| line[0].line == first_move.line);
        Claim::in_prose(&text, &words, in_row)
    };
    sections.title.chunk_by(|left, right| left.line == right.line).filter_map(claim).collect()
}

/// The text outside brackets, with a word in place of OpenTafl's `---`.
fn plain_text(tokens: &[Token]) -> String {
    let words = tokens.iter().filter(|token| !token.is_aside()).map(|token| match token.kind {
        Kind::Resignation => "resigned",
        _ => token.text,
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Words after the moves that tell more than the result become a comment.
fn keep_closing_words(record: &mut Record, footer: &[Token]) {
    let text = plain_text(footer);
    if !ResultWords::new(record.game.variant().family(), &text).is_only_a_result() {
        record.add_comment(record.game.plies(), &text);
    }
}

/// A stray word where the next move would stand is an error; further down it is a footer.
fn check_unread(
    record: &mut Record,
    before_footer: Option<&Token>,
    footer: &[Token],
) -> Result<(), RecordError> {
    let is_unread =
        |token: &Token| matches!(token.kind, Kind::Word | Kind::Position | Kind::Unclosed(_));
    let Some(index) = footer.iter().position(is_unread) else { return Ok(()) };
    let (line, text) = (footer[index].line, footer[index].text.to_owned());
    if let Kind::Unclosed(bracket) = footer[index].kind {
        return Err(RecordError::Unclosed { line, bracket });
    }
    if footer[..index].last().or(before_footer).is_some_and(|previous| previous.line == line) {
        return Err(RecordError::NotAMove { location: record.next_location(line), text });
    }
    record.notify(Notice::Skipped { line, text });
    Ok(())
}

/// Whether the last move put the king between two attackers where only the throne saves him.
fn is_saved_beside_throne(game: &Game) -> bool {
    let strength = game.variant().ruleset().map(|ruleset| ruleset.king_strength);
    strength == Some(KingStrength::StrongNearThrone)
        && game.position().king() != Some(Square::centre(game.variant().size()))
        && ends_with_king_flanked(game)
}

/// Whether the last move put the king between two attackers, and he still stands.
pub(super) fn ends_with_king_flanked(game: &Game) -> bool {
    let position = game.position();
    let beyond = game.turns().last().and_then(|turn| beyond_king(turn, position));
    beyond.is_some_and(|square| position.piece_at(square) == Some(Piece::Attacker))
}

/// Where an attacker has come next to the king and not taken him, the square on his other side.
pub(super) fn beyond_king(turn: &Turn, after: &Position) -> Option<Square> {
    let (to, king) = (turn.mv.target(), after.king()?);
    king.beyond(to, after.variant().size())
        .filter(|_| turn.piece == Piece::Attacker && to.steps_to(king) == 1)
}

fn describe(family: Family, verdict: Verdict) -> &'static str {
    match (verdict, family) {
        (Verdict::Win(Side::ATTACKERS), Family::Tafl) => "the attackers win",
        (Verdict::Win(Side::DEFENDERS), Family::Tafl) => "the defenders win",
        (Verdict::Win(Side::WHITE), Family::RuinLink) => "White wins",
        (Verdict::Win(Side::BLACK), Family::RuinLink) => "Black wins",
        (Verdict::Draw, _) => "the game is drawn",
        (Verdict::Unfinished, _) => "the game is not over",
    }
}
