//! `longhouse read`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use longhouse_rules::Variant;
use longhouse_rules::record::{self, MAX_BYTES, RecordError};

use crate::replay::Report;

/// Read a game record, and describe the game in a line of JSON
///
/// The record may be OpenTafl's or a plain list of moves. Notices go to standard error.
#[derive(clap::Args)]
pub struct Args {
    /// The game, for a record that does not name it
    #[arg(long)]
    game: Option<Variant>,
    /// Print the game as a clean record instead: in tafl, one that OpenTafl reads
    #[arg(long)]
    export: bool,
    /// The record, or - for standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let bytes = load(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    if bytes.len() > MAX_BYTES {
        bail!(RecordError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let record = match record::read(&text, args.game) {
        Err(error @ RecordError::Unnamed) => bail!("{error} Name it, as in --game copenhagen."),
        result => result?,
    };
    for notice in &record.notices {
        eprintln!("notice: {notice}");
    }
    if args.export {
        Ok(write!(io::stdout(), "{}", record::write(&record.game, &record.details))?)
    } else {
        Report::of(&record.game).print()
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
