//! `longhouse read`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use longhouse_app::file_text;
use longhouse_rules::Variant;
use longhouse_rules::record::{Forfeit, ForfeitCause, MAX_BYTES, ParseError, Record, RecordError};
use serde::Serialize;

use crate::replay::Report;

/// Read a game record, and describe the game in a line of JSON
///
/// The record may be OpenTafl's or a plain list of moves. Notices go to standard error.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print the game as a clean record instead: in tafl, one that OpenTafl reads
    #[arg(long)]
    export: bool,
}

#[derive(clap::Args)]
pub struct Source {
    /// The game, for a record that does not name it
    #[arg(long)]
    game: Option<Variant>,
    /// The record, or - for standard input
    file: PathBuf,
}

impl Source {
    /// Notices go to standard error.
    pub fn read(&self) -> Result<Record> {
        let bytes =
            load(&self.file).with_context(|| format!("cannot read {}", self.file.display()))?;
        if bytes.len() > MAX_BYTES {
            bail!(RecordError::TooLarge);
        }
        let text = file_text(&bytes)?;
        let record = Record::parse(&text, self.game).map_err(|error| self.advise(error))?;
        for notice in &record.notices {
            eprintln!("notice: {notice}");
        }
        Ok(record)
    }

    /// Adds the option that would have the record read.
    fn advise(&self, error: ParseError) -> anyhow::Error {
        let options: Vec<_> = error.fits.iter().map(|game| format!("--game {game}")).collect();
        match error.cause {
            _ if !options.is_empty() => anyhow!("{error} Read it with {}.", options.join(" or ")),
            RecordError::Unnamed | RecordError::UnknownGame { .. } if self.game.is_none() => {
                anyhow!("{error} Name it, as in --game copenhagen.")
            }
            _ => error.into(),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let record = args.source.read()?;
    if args.export {
        write!(io::stdout(), "{record}")?;
    } else {
        writeln!(io::stdout(), "{}", serde_json::to_string(&RecordReport::of(&record))?)?;
    }
    Ok(())
}

/// The line of `replay`, and how the game ended if that was off the board.
#[derive(Serialize)]
struct RecordReport {
    #[serde(flatten)]
    game: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<ForfeitReport>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    agreed_draw: bool,
}

#[derive(Serialize)]
struct ForfeitReport {
    winner: &'static str,
    cause: ForfeitCause,
}

impl RecordReport {
    fn of(record: &Record) -> Self {
        let family = record.game.variant().family();
        let forfeit = record
            .forfeit
            .map(|Forfeit { loser, cause }| ForfeitReport { winner: (!loser).name(family), cause });
        Self { game: Report::of(&record.game), forfeit, agreed_draw: record.is_agreed_draw }
    }
}

/// Reads no more than it takes to see that a file is too large.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
