//! Which game a record is of, and the position from which its moves are played.

use super::{
    game_names::GameName,
    messages::{Notice, RecordError},
    opentafl,
    sections::Sections,
    tags::Tag,
};
use crate::{Position, PositionError, Variant};

pub(super) struct Start {
    pub position: Position,
    /// Whether the record itself names this game.
    pub is_named: bool,
    pub notices: Vec<Notice>,
    /// Why the record may be of another variant: the refusal, if its moves disagree with our rules.
    pub suspicion: Option<RecordError>,
}

impl Start {
    pub fn of(sections: &Sections, assumed: Option<Variant>) -> Result<Self, RecordError> {
        let set_up = sections.tags.position();
        let assumed = set_up.and_then(|tag| game_of_position(tag.value, assumed)).or(assumed);
        let mut start = match (sections.tags.rules_string(), sections.tags.game_name()) {
            (Some(rules), _) => Self::from_rules(rules)?,
            (None, Some(name)) => Self::from_name(name, assumed)?,
            (None, None) => Self::from_title(sections, assumed)?,
        };
        if let Some(Tag { line, value, .. }) = set_up {
            start.position = parse_position(&start.position, value)
                .map_err(|cause| RecordError::Start { line, cause })?;
        }
        let usual = Position::start(start.position.variant());
        if start.position.passed() == usual {
            start.notices.push(Notice::SecondSideFirst);
        }
        // Only a game from our own start can show that other rules made no difference to it.
        let is_testable = start.position == usual && !sections.moves.is_empty();
        match start.suspicion {
            Some(refusal) if start.is_named && !is_testable => Err(refusal),
            _ => Ok(start),
        }
    }

    fn usual(variant: Variant, is_named: bool) -> Self {
        Self { position: Position::start(variant), is_named, notices: Vec::new(), suspicion: None }
    }

    fn from_rules(Tag { line, value, .. }: Tag) -> Result<Self, RecordError> {
        let (position, difference) = opentafl::parse_rules(line, value)?;
        let mut start = Self { position, ..Self::usual(position.variant(), true) };
        if let Some(difference) = difference {
            start.notices.push(Notice::OtherRules { difference: difference.clone() });
            start.suspicion = Some(RecordError::OtherVariant { line, difference });
        }
        Ok(start)
    }

    fn from_name(tag: Tag, assumed: Option<Variant>) -> Result<Self, RecordError> {
        let (line, name) = (tag.line, GameName::new(tag.value));
        if let Some(variant) = name.exact() {
            return Ok(Self::usual(variant, true));
        }
        if let Some(difference) = name.difference() {
            return Err(RecordError::OtherVariant { line, difference });
        }
        let read_as = (name.mentioned().or(assumed.filter(|_| !name.mentions_ruinlink())))
            .ok_or_else(|| RecordError::UnknownGame { line, name: tag.value.to_owned() })?;
        let notices = vec![Notice::UnknownName { name: tag.value.to_owned(), read_as }];
        Ok(Self { notices, ..Self::usual(read_as, false) })
    }

    /// A title is free text, so it can rule our games out but does not choose among them.
    fn from_title(sections: &Sections, assumed: Option<Variant>) -> Result<Self, RecordError> {
        let title = GameName::new(&sections.title_text);
        let line = sections.title.first().map_or(1, |token| token.line);
        let suspicion = (title.difference().filter(|_| title.mentioned().is_none()))
            .map(|difference| RecordError::OtherVariant { line, difference });
        let is_ruled_out = suspicion.is_some() && title.other_size().is_some();
        let Some(variant) = assumed.filter(|_| !is_ruled_out) else {
            return Err(suspicion.unwrap_or(RecordError::Unnamed));
        };
        let notice = |(name, difference)| Notice::OtherTitle { name, difference };
        let notices = title.other_variant().map(notice).into_iter().collect();
        Ok(Self { notices, suspicion, ..Self::usual(variant, false) })
    }
}

/// The one game that a position fits, unless it fits the assumed game too.
fn game_of_position(text: &str, assumed: Option<Variant>) -> Option<Variant> {
    let fits = |&variant: &Variant| parse_position(&Position::start(variant), text).is_ok();
    let fitting: Vec<Variant> = Variant::ALL.into_iter().filter(fits).collect();
    assumed.filter(fits).or(fitting.first().copied().filter(|_| fitting.len() == 1))
}

/// OpenTafl's positions leave the side to move to its rules, which gave `usual`.
fn parse_position(usual: &Position, text: &str) -> Result<Position, PositionError> {
    if text.contains(char::is_whitespace) {
        Position::parse(usual.variant(), text)
    } else {
        Position::parse_board(usual.variant(), text, usual.side_to_move())
    }
}
