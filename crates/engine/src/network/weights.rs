//! The weights file of a game: a line that names the game, and then one byte per parameter as a
//! zlib stream. Most parameters are zero, and a host cannot be relied on to compress them.

use std::array::from_fn;

use longhouse_rules::Variant;
use miniz_oxide::deflate::core as deflate;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::features::Features;
use super::layers::{self, LANES, Lanes, MoveVector, PairWeights, Tile, ZERO};
use super::shape::{HIDDEN, MOVE_WIDTH, Shape, Table};

/// Far more than any network has.
const MOST_PARAMETERS: usize = 16_000_000;

/// Why bytes could not be used as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// They are another game's weights, another design's, or something else entirely.
    #[error("the file is not the computer's weights for this game")]
    WrongFile,
    /// They belong to another release.
    #[error("the computer's weights are from another release")]
    WrongSize,
    /// They were cut short, or some of their bytes have changed.
    #[error("the computer's weights are incomplete or damaged")]
    Damaged,
}

/// The weights file of `variant` that holds these parameters.
pub fn file(variant: Variant, parameters: &[u8]) -> Vec<u8> {
    // Parameters repeat only in runs of zeros, so any other match would cost more than it saves.
    let flags =
        deflate::create_comp_flags_from_zip_params(9, 15, deflate::CompressionStrategy::RLE as i32);
    let (mut compressor, mut file) =
        (deflate::CompressorOxide::new(flags), header(variant).into_bytes());
    deflate::compress_to_output(
        &mut compressor,
        parameters,
        deflate::TDEFLFlush::Finish,
        |bytes| {
            file.extend(bytes);
            true
        },
    );
    file
}

pub(crate) fn parameters(
    shape: Shape,
    variant: Variant,
    file: &[u8],
) -> Result<Vec<u8>, WeightsError> {
    let stream = file.strip_prefix(header(variant).as_bytes()).ok_or(WeightsError::WrongFile)?;
    let parameters = decompress_to_vec_zlib_with_limit(stream, MOST_PARAMETERS)
        .or(Err(WeightsError::Damaged))?;
    if parameters.len() == shape.layout().slopes.end {
        Ok(parameters)
    } else {
        Err(WeightsError::WrongSize)
    }
}

fn header(variant: Variant) -> String {
    format!("longhouse network {variant}\n")
}

pub(super) struct Head {
    pub hidden: Vec<PairWeights<{ HIDDEN / 8 }>>,
    pub value: [Lanes; HIDDEN / LANES],
    pub policy: Vec<PairWeights<{ MOVE_WIDTH / 8 }>>,
    pub slope: i32,
}

/// The parameters, unpacked for speed.
pub(super) struct Network {
    /// By input, then tile.
    pub position: Vec<Tile>,
    /// By input.
    pub moves: Vec<MoveVector>,
    pub heads: Vec<Head>,
}

impl Network {
    pub fn new<B: Features>(variant: Variant, parameters: &[u8]) -> Self {
        let (shape, layout) = (B::SHAPE, B::SHAPE.layout());
        let by_head = |table| {
            let vectors = unpack::<1>(parameters, table, |each| shape.head_factors(table, each));
            let each = vectors.len() / shape.heads;
            move |head: usize| vectors[head * each..][..each].as_flattened().to_vec()
        };
        let [hidden, value, policy] = [&layout.hidden, &layout.value, &layout.policy].map(by_head);
        let head = |head| Head {
            hidden: layers::by_pairs(&hidden(head)),
            value: from_fn(|part| value(head)[part]),
            policy: layers::by_pairs(&policy(head)),
            slope: parameters[layout.slopes.start + head].into(),
        };
        Self {
            position: unpack(parameters, &layout.position, |each| {
                B::position_factors(variant, each)
            }),
            moves: unpack(parameters, &layout.moves, |each| B::move_factors(each)),
            heads: (0..shape.heads).map(head).collect(),
        }
    }
}

/// Adds up each input's rows. The vectors come in parts of `N` sets of lanes.
fn unpack<const N: usize>(
    parameters: &[u8],
    table: &Table,
    factors: impl FnOnce(&mut dyn FnMut(usize, &[usize])),
) -> Vec<[Lanes; N]> {
    let (rows, parts) = (&parameters[table.range.clone()], table.width / (N * LANES));
    let rows: &[[[u8; LANES]; N]] = rows.as_chunks().0.as_chunks().0;
    let widen = |bytes: [u8; LANES]| Lanes::from_i8x16(wide::bytemuck::cast(bytes));
    let mut vectors = vec![[ZERO; N]; table.inputs * parts];
    factors(&mut |input, factors| {
        for (part, vector) in vectors[input * parts..][..parts].iter_mut().enumerate() {
            for row in factors {
                *vector = layers::add(*vector, &rows[row * parts + part].map(widen));
            }
        }
    });
    vectors
}
