//! Game records: OpenTafl's, aagenielsen.dk's move lists, and the same plain form for RuinLink.
//!
//! ```
//! use longhouse_rules::{Variant, record};
//!
//! let pasted = record::read("Friday's game\n1. D2–E2 c4-c5 {bold}", Some(Variant::Brandubh))?;
//! assert_eq!(pasted.comments, [(2, "bold".to_owned())]);
//!
//! let saved = record::write(&pasted.game, &pasted.details);
//! assert!(saved.ends_with("\n1. d2-e2 c4-c5\n"));
//! assert_eq!(record::read(&saved, None)?.game, pasted.game);
//! # Ok::<(), record::RecordError>(())
//! ```

mod layout;
mod messages;
mod opentafl;
mod replay;
mod result;
mod scan;
mod tags;
mod write;
mod written;

pub use messages::{Notice, Place, RecordError};
pub use write::write;

use crate::{Game, Side, Variant};
use layout::Layout;

/// The longest record that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;
/// The most moves that a record may hold, by both sides together.
pub const MAX_MOVES: usize = 20_000;

/// A record that has been read and replayed. Its texts are the writer's: show them as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game, up to the record's last move or its ending under our rules.
    pub game: Game,
    /// Who played, when, and who gave up.
    pub details: Details,
    /// The comments in order, each with the number of moves played before it.
    pub comments: Vec<(usize, String)>,
    /// What the reader should be told about the way in which it was read.
    pub notices: Vec<Notice>,
}

/// What a record says besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The players' names, by [`Side::index`].
    pub players: [Option<String>; 2],
    /// The date as written. OpenTafl writes `2026.12.25`.
    pub date: Option<String>,
    /// Who lost a game that did not end on the board.
    pub resigned: Option<Side>,
}

/// Reads a record. `assumed` serves one that does not name its game.
pub fn read(text: &str, assumed: Option<Variant>) -> Result<Record, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
    let layout = Layout::of(scan::tokens(&text)?)?;
    let Layout { tags, moves, footer, .. } = &layout;
    if moves.is_empty() && footer.is_empty() && !tags.name_the_game() {
        return Err(RecordError::NoMoves);
    }

    let start = tags.start(assumed)?;
    let mut record = Record {
        game: Game::from_position(start),
        details: tags.details(start.variant().family()),
        comments: Vec::new(),
        notices: layout.doubts(&start),
    };
    record.add_comment(0, tags.value("start-comment").unwrap_or_default());
    replay::replay(&mut record, &layout)?;
    result::settle(&mut record, tags, moves.last(), footer)?;
    Ok(record)
}

impl Record {
    fn add_comment(&mut self, plies: usize, text: &str) {
        if !text.trim().is_empty() {
            self.comments.push((plies, text.trim().to_owned()));
        }
    }

    /// Gives a notice, unless one of its kind has been given.
    fn notify(&mut self, notice: Notice) {
        let kind = std::mem::discriminant;
        if !self.notices.iter().any(|given| kind(given) == kind(&notice)) {
            self.notices.push(notice);
        }
    }
}
