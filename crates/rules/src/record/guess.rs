//! Which game a record may be of, by its rules string, its name, its title or the reader's choice.

use super::{
    game_names::{GameName, OtherVariant},
    messages::{Notice, RecordError},
    opentafl,
    sections::Sections,
    starts::{self, DEFAULT_GAMES},
    tags::Tag,
};
use crate::{Family, Position, Variant};

pub(super) struct Guess {
    pub variant: Variant,
    /// The starts to try, the likeliest first.
    pub starts: Vec<Position>,
    /// Whether a tag names this game.
    pub is_named: bool,
    pub notices: Vec<Notice>,
    pub suspicion: Option<Suspicion>,
}

/// The record may be of another variant.
pub(super) struct Suspicion {
    /// For when its moves disagree with our rules.
    pub refusal: RecordError,
    /// Whether a capture disagrees even in a record that marks none.
    pub is_strict: bool,
}

/// The likeliest first. There is at least one.
pub(super) fn all(
    sections: &Sections,
    assumed: Option<Variant>,
) -> Result<Vec<Guess>, RecordError> {
    let tags = &sections.tags;
    let assumed = tags.position().and_then(|tag| starts::game_of(tag.value, assumed)).or(assumed);
    match (tags.rules_string(), tags.game_name()) {
        (Some(rules), _) => {
            let name =
                opentafl::name_in(rules.value).or(tags.value("variant")).or(tags.value("game"));
            from_rules(rules, &GameName::new(name.unwrap_or_default()), assumed)
        }
        (None, Some(name)) => from_name(name, assumed),
        (None, None) => from_title(sections, assumed),
    }
}

/// The size of the board, where a position or a name gives it.
pub(super) fn size(sections: &Sections) -> Option<u8> {
    let by_position = sections.tags.position().and_then(|tag| starts::games_of(tag.value).next());
    let name = sections.tags.game_name().map_or(&*sections.title_text, |tag| tag.value);
    by_position.map(Variant::size).or_else(|| GameName::new(name).size())
}

impl Guess {
    fn new(variant: Variant, name: &GameName, is_named: bool) -> Self {
        let mut starts = starts::known(variant);
        if name.mentions_bell() && variant == Variant::Tawlbwrdd {
            starts.rotate_left(2);
        }
        Self { variant, starts, is_named, notices: Vec::new(), suspicion: None }
    }

    fn with_notice(mut self, notice: Option<Notice>) -> Self {
        self.notices.extend(notice);
        self
    }
}

/// OpenTafl's defaults are Fetlar's rules, so a string that merely omits Copenhagen's has them too.
/// It is therefore tried as the default game first, unless the other is named or chosen.
fn from_rules(
    tag: Tag,
    name: &GameName,
    assumed: Option<Variant>,
) -> Result<Vec<Guess>, RecordError> {
    let nearest = nearest_to_rules(tag, name, &Variant::ALL)?;
    let (game, named) = (nearest.variant, name.games());
    let default = nearest_to_rules(tag, name, &DEFAULT_GAMES).ok();
    Ok(match default.filter(|it| it.variant != game && !named.contains(&game)) {
        Some(default) if named.contains(&default.variant) => vec![default],
        Some(default) if assumed != Some(game) => vec![default, nearest],
        _ => vec![nearest],
    })
}

fn nearest_to_rules(tag: Tag, name: &GameName, games: &[Variant]) -> Result<Guess, RecordError> {
    let (start, difference) = opentafl::parse_rules(tag.line, tag.value, name, games)?;
    let notice = difference.clone().map(|difference| Notice::OtherRules { difference });
    let suspicion = difference.map(|difference| Suspicion {
        refusal: RecordError::OtherVariant { line: tag.line, difference },
        is_strict: true,
    });
    let (variant, notices) = (start.variant(), notice.into_iter().collect());
    Ok(Guess { variant, starts: vec![start], is_named: true, notices, suspicion })
}

fn from_name(tag: Tag, assumed: Option<Variant>) -> Result<Vec<Guess>, RecordError> {
    let (line, name) = (tag.line, GameName::new(tag.value));
    if let Some(variant) = name.exact() {
        return Ok(vec![Guess::new(variant, &name, true)]);
    }
    let mut games = assumed_first(name.games(), assumed);
    if let Some(other) = name.other_variant() {
        games.retain(|game| name.allows_size_of(*game) || DEFAULT_GAMES.contains(game));
        if name.games().is_empty() {
            games.extend(assumed.filter(|&game| name.allows_size_of(game)));
        }
        return suspected(&other, line, &name, games, true);
    }
    if games.is_empty() {
        check_size(&name, line, assumed)?;
        let unknown = || RecordError::UnknownGame { line, name: tag.value.to_owned() };
        games.push(assumed.filter(|_| !name.mentions_ruinlink()).ok_or_else(unknown)?);
    }
    let is_known = name.is_known();
    let guess = |read_as| {
        let notice = Notice::UnknownName { name: tag.value.to_owned(), read_as };
        Guess::new(read_as, &name, is_known).with_notice((!is_known).then_some(notice))
    };
    Ok(games.into_iter().map(guess).collect())
}

/// A name that stands by itself comes before the assumed game, and one among other words after it.
fn from_title(sections: &Sections, assumed: Option<Variant>) -> Result<Vec<Guess>, RecordError> {
    let (title, name) =
        (GameName::new(&sections.title_text), GameName::in_title(&sections.title_text));
    let line = sections.title.first().map_or(1, |token| token.line);
    let [named, mentioned] = [&name, &title].map(|it| match assumed {
        Some(Variant::Brandubh2) if it.fits_either_brandubh() => vec![Variant::Brandubh2],
        _ => assumed_first(it.games(), assumed),
    });
    let size_check = if mentioned.is_empty() { check_size(&title, line, assumed) } else { Ok(()) };
    let mut games = named;
    games.retain(|&game| name.allows_size_of(game));
    add_new(&mut games, assumed.filter(|_| size_check.is_ok()));
    if let Some(other) = name.other_variant() {
        return suspected(&other, line, &name, games, false);
    }
    size_check?;
    add_new(&mut games, mentioned.iter().copied().filter(|&game| title.allows_size_of(game)));
    let guess = |read_as: Variant| {
        let rival =
            mentioned.iter().find(|&&game| game != read_as && game.size() == read_as.size());
        let notice = rival.map(|&suggested| Notice::OtherTitle { suggested, read_as });
        Guess::new(read_as, &name, false).with_notice(notice)
    };
    let guesses: Vec<_> = games.into_iter().map(guess).collect();
    if guesses.is_empty() { Err(RecordError::Unnamed) } else { Ok(guesses) }
}

/// A record of a ruleset that we lack is tried as these `games`, then as its kin, and then as any
/// of the size that it gives.
fn suspected(
    other: &OtherVariant,
    line: usize,
    name: &GameName,
    games: Vec<Variant>,
    is_named: bool,
) -> Result<Vec<Guess>, RecordError> {
    let difference = format!("in {}, {}", other.name, other.difference);
    let refusal = RecordError::OtherVariant { line, difference: difference.clone() };
    let kin = other.kin.filter(|&kin| name.allows_size_of(kin));
    let has_size =
        |game: &Variant| game.family() == Family::Tafl && name.size() == Some(game.size());
    let mut all = games.clone();
    add_new(&mut all, kin.into_iter().chain(Variant::ALL.into_iter().filter(has_size)));
    let guess = |read_as: Variant| {
        let is_strict = Some(read_as) == kin || !games.contains(&read_as);
        Guess {
            notices: vec![Notice::OtherName { difference: difference.clone(), read_as }],
            suspicion: Some(Suspicion { refusal: refusal.clone(), is_strict }),
            ..Guess::new(read_as, name, is_named)
        }
    };
    let guesses: Vec<_> = all.into_iter().map(guess).collect();
    if guesses.is_empty() { Err(refusal) } else { Ok(guesses) }
}

/// A size other than the two commonest is surely meant as the record's own.
fn check_size(name: &GameName, line: usize, assumed: Option<Variant>) -> Result<(), RecordError> {
    let has_size = |games: &[Variant], size| games.iter().any(|game| game.size() == size);
    match name.size() {
        None => Ok(()),
        Some(size) if has_size(&DEFAULT_GAMES, size) || has_size(assumed.as_slice(), size) => {
            Ok(())
        }
        Some(size) if has_size(&Variant::ALL, size) => Err(RecordError::OnlySize { line, size }),
        Some(size) => {
            let difference = format!("the board is {size}×{size}");
            Err(RecordError::OtherVariant { line, difference })
        }
    }
}

fn add_new(games: &mut Vec<Variant>, more: impl IntoIterator<Item = Variant>) {
    for game in more {
        if !games.contains(&game) {
            games.push(game);
        }
    }
}

fn assumed_first(mut games: Vec<Variant>, assumed: Option<Variant>) -> Vec<Variant> {
    if let Some(index) = games.iter().position(|&game| Some(game) == assumed) {
        games[..=index].rotate_right(1);
    }
    games
}
