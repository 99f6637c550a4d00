//! A labelled game, and its line in a file: `START|played,best,chance played,best,chance …`.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use longhouse_rules::{Move, Position, Square, Variant};

#[derive(Debug, PartialEq)]
pub struct Record {
    pub start: Position,
    /// All of them legal.
    pub plies: Vec<Ply>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub played: PackedMove,
    /// `None` for a move that teaches nothing, such as a random one that opens a game.
    pub label: Option<Label>,
}

/// What there is to learn about the position before a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub best: PackedMove,
    target: u16,
}

/// A target has four decimals.
const TARGET_ONE: f32 = 10_000.0;

impl Label {
    pub fn new(best: Move, target: f32) -> Self {
        Self { best: best.into(), target: (target * TARGET_ONE).round() as u16 }
    }

    /// The value of the position to the side to move, from 0 to 1.
    pub fn target(self) -> f32 {
        f32::from(self.target) / TARGET_ONE
    }
}

impl Record {
    pub fn parse(variant: Variant, line: &str) -> Result<Self> {
        let (start, plies) = line.split_once('|').context("it has no “|” after its start")?;
        let start = Position::parse(variant, start.trim())?;
        let mut position = start;
        let parse = |(number, word)| {
            Ply::parse(word, &mut position).with_context(|| format!("move {number}, “{word:.40}”"))
        };
        let plies = (1..).zip(plies.split_whitespace()).map(parse).collect::<Result<_>>()?;
        Ok(Self { start, plies })
    }

    /// The position before a ply.
    pub fn position(&self, ply: usize) -> Position {
        let play = |position: Position, ply: &Ply| {
            position.after(ply.played.into()).expect("records are legal").0
        };
        self.plies[..ply].iter().fold(self.start, play)
    }

    /// The number of positions that it has a label for.
    pub fn positions(&self) -> usize {
        self.plies.iter().filter(|ply| ply.label.is_some()).count()
    }
}

impl Ply {
    /// Also makes the move in `position`.
    fn parse(word: &str, position: &mut Position) -> Result<Self> {
        let mut parts = word.split(',');
        let played: Move = parts.next().unwrap_or_default().parse()?;
        let label = match (parts.next(), parts.next(), parts.next()) {
            (None, ..) => None,
            (Some(best), Some(chance), None) => {
                let (best, chance): (Move, f32) = (best.parse()?, chance.parse()?);
                ensure!((0.0..=1.0).contains(&chance), "a chance lies between 0 and 1");
                if best != played {
                    position.after(best)?;
                }
                Some(Label::new(best, chance))
            }
            _ => bail!("expected “played,best,chance”, or a move alone"),
        };
        *position = position.after(played)?.0;
        Ok(Self { played: played.into(), label })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}|", self.start)?;
        for (index, Ply { played, label }) in self.plies.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { " " }, Move::from(*played))?;
            if let Some(label) = label {
                write!(f, ",{},{}", Move::from(label.best), label.target())?;
            }
        }
        Ok(())
    }
}

/// The games in a file, one to a line.
pub fn read(variant: Variant, path: &Path) -> Result<Vec<Record>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut records = Vec::new();
    for (number, line) in (1..).zip(BufReader::new(file).lines()) {
        let place = || format!("{}, line {number}", path.display());
        let line = line.with_context(place)?;
        if !line.trim().is_empty() {
            records.push(Record::parse(variant, &line).with_context(place)?);
        }
    }
    Ok(records)
}

/// The square left and the square reached, which are the same for a piece that is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackedMove([Square; 2]);

impl From<Move> for PackedMove {
    fn from(mv: Move) -> Self {
        Self([mv.origin().unwrap_or(mv.target()), mv.target()])
    }
}

impl From<PackedMove> for Move {
    fn from(PackedMove([from, to]): PackedMove) -> Self {
        if from == to { Self::Place(to) } else { Self::Slide { from, to } }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LINE: &str = "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ a|d1c1 d3c3,d3e3,0.8125 d2c2,d2c2,0";

    #[test]
    fn a_line_is_written_as_it_was_read_whatever_its_case_and_spaces() {
        let messy = LINE.replace("d3", "D3").replace('|', " | ") + " \r";
        for line in [LINE, &messy] {
            let record = Record::parse(Variant::Brandubh, line).unwrap();
            assert_eq!((record.to_string().as_str(), record.positions()), (LINE, 2));
        }
    }

    #[test]
    fn a_refusal_names_the_move_and_the_cause() {
        for (right, wrong, cause) in [
            ("d3e3", "d3d1", "move 2, “d3c3,d3d1,0.8125”: "),
            ("d1c1", "d1c2", "move 1, “d1c2”: "),
            ("0.8125", "NaN", "between 0 and 1"),
            (",0.8125", "", "expected “played,best,chance”"),
            ("|", " ", "no “|”"),
        ] {
            let error = Record::parse(Variant::Brandubh, &LINE.replace(right, wrong)).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }

    proptest! {
        #[test]
        fn whatever_is_read_survives_being_written(at in 0..LINE.len(), text in "[a-h0-9,. |é]{0,4}", cut in 0..3_usize) {
            let line = [&LINE[..at], &text, &LINE[LINE.len().min(at + cut)..]].concat();
            if let Ok(record) = Record::parse(Variant::Brandubh, &line) {
                prop_assert_eq!(Record::parse(Variant::Brandubh, &record.to_string()).unwrap(), record);
            }
        }
    }
}
