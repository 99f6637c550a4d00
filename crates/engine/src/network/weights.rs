//! The weights file of a game: a line that names the game, one byte per parameter, and the
//! CRC-32 of all that, lowest byte first.

use longhouse_rules::Variant;

use super::accumulator::{Accumulator, WIDTH};
use super::features::Features;
use super::shape::Shape;

/// Why bytes could not be used as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// They are another game's weights, or something else entirely.
    #[error("the file is not the computer's weights for this game")]
    WrongFile,
    /// They were cut short, or belong to another release.
    #[error("the computer's weights are incomplete or from another release")]
    WrongSize,
    /// Some of their bytes have changed.
    #[error("the computer's weights are damaged")]
    Damaged,
}

/// The weights file of `variant` that holds these parameters.
pub fn file(variant: Variant, parameters: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut file: Vec<u8> = header(variant).bytes().chain(parameters).collect();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub(crate) fn parameters(
    shape: Shape,
    variant: Variant,
    file: &[u8],
) -> Result<&[u8], WeightsError> {
    let header = header(variant);
    let body = file.strip_prefix(header.as_bytes()).ok_or(WeightsError::WrongFile)?;
    let (parameters, checksum) = body
        .split_last_chunk()
        .filter(|(parameters, _)| parameters.len() == shape.layout().slopes.end)
        .ok_or(WeightsError::WrongSize)?;
    let is_whole =
        crc32fast::hash(&file[..header.len() + parameters.len()]).to_le_bytes() == *checksum;
    if is_whole { Ok(parameters) } else { Err(WeightsError::Damaged) }
}

fn header(variant: Variant) -> String {
    format!("longhouse weights {variant}\n")
}

pub(super) struct Head {
    pub weights: Accumulator,
    pub bias: i32,
    pub slope: i32,
}

/// The parameters, unpacked for speed.
pub(super) struct Network {
    /// By input.
    pub vectors: Vec<Accumulator>,
    pub heads: Vec<Head>,
    pub move_features: Vec<i8>,
}

impl Network {
    pub fn new<B: Features>(parameters: &[u8]) -> Self {
        let layout = B::SHAPE.layout();
        let rows: Vec<Accumulator> =
            parameters[layout.rows].chunks(WIDTH).map(Accumulator::from_bytes).collect();
        let mut vectors = vec![Accumulator::ZERO; B::SHAPE.inputs];
        B::factors(|input, parts| parts.iter().for_each(|&row| vectors[input] += &rows[row]));

        let signed = |index: usize| i32::from(parameters[index] as i8);
        let head = |(index, weights): (usize, &[u8])| Head {
            weights: Accumulator::from_bytes(weights),
            bias: signed(layout.head_biases.start + index),
            slope: parameters[layout.slopes.start + index].into(),
        };
        let heads = parameters[layout.head_weights].chunks(WIDTH).enumerate().map(head).collect();
        Self {
            vectors,
            heads,
            move_features: parameters[layout.move_features]
                .iter()
                .map(|&byte| byte as i8)
                .collect(),
        }
    }
}
