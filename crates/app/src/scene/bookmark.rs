//! A scene as a line of text, by which a reload comes back to it.

use std::fmt;

use longhouse_rules::Family;

use crate::share::link::{Link, Place};

pub(crate) enum Bookmark {
    Play,
    /// With the ply that was chosen, or none for the summary.
    Review(Option<usize>),
    /// With the ply of the mistake.
    Retry(usize),
    /// The link has the analysis's id, and the line that was on the board.
    Analysis(Link),
    Editor(Link),
    LinkConflict(Link),
    Place(Place),
}

impl Bookmark {
    pub fn parse(line: &str) -> Option<Self> {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        match kind {
            "play" => Some(Self::Play),
            "review" if rest.is_empty() => Some(Self::Review(None)),
            "review" => rest.parse().ok().map(Some).map(Self::Review),
            "retry" => rest.parse().ok().map(Self::Retry),
            "analysis" => Link::parse(rest).ok().map(Self::Analysis),
            "editor" => Link::parse(rest).ok().map(Self::Editor),
            "contradiction" => Link::parse(rest).ok().map(Self::LinkConflict),
            _ => Place::parse(line, Family::Tafl).map(Self::Place),
        }
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => f.write_str("play"),
            Self::Review(None) => f.write_str("review"),
            Self::Review(Some(ply)) => write!(f, "review {ply}"),
            Self::Retry(ply) => write!(f, "retry {ply}"),
            Self::Analysis(link) => write!(f, "analysis {}", link.sealed()),
            Self::Editor(link) => write!(f, "editor {}", link.sealed()),
            Self::LinkConflict(link) => write!(f, "contradiction {}", link.sealed()),
            Self::Place(place) => place.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{iter::successors, mem::discriminant};

    use super::*;
    use crate::learn::puzzles::Course;

    /// Leads through every kind. A new kind does not compile until it has its place in the chain.
    fn next_example(bookmark: &Bookmark) -> Option<Bookmark> {
        let link = Link::parse("#game=brandubh&id=ours&moves=d2e2").unwrap();
        Some(match bookmark {
            Bookmark::Play => Bookmark::Review(None),
            Bookmark::Review(None) => Bookmark::Review(Some(7)),
            Bookmark::Review(Some(_)) => Bookmark::Retry(3),
            Bookmark::Retry(_) => Bookmark::Analysis(link),
            Bookmark::Analysis(_) => Bookmark::Editor(link),
            Bookmark::Editor(_) => Bookmark::LinkConflict(link),
            Bookmark::LinkConflict(_) => Bookmark::Place(Place::next_puzzle(Course::Mistakes)),
            Bookmark::Place(_) => return None,
        })
    }

    #[test]
    fn every_kind_is_read_as_it_was_written() {
        for bookmark in successors(Some(Bookmark::Play), next_example) {
            let line = bookmark.to_string();
            let read = Bookmark::parse(&line).expect(&line);
            assert_eq!((discriminant(&read), read.to_string()), (discriminant(&bookmark), line));
        }
    }
}
