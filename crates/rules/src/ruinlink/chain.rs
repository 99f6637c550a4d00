//! When a chain activates.

/// The places on a line at which a new piece of `own`'s would activate a chain.
///
/// Places past the end of the line may be set; they stand for no square.
///
/// ```
/// use longhouse_rules::ruinlink::firing_places;
///
/// assert_eq!(firing_places(0b0001100, 0b0000000), 0b0010010);
/// assert_eq!(firing_places(0b0001100, 0b0100000), 0b0000010);
/// ```
#[inline]
pub const fn firing_places(own: u16, other: u16) -> u16 {
    let (one_below, one_above) = (own << 1, own >> 1);
    let (two_below, two_above) = (one_below & own << 2, one_above & own >> 2);
    let four = two_below & (own << 3 | one_above) | two_above & (own >> 3 | one_below);
    // Shifts bring in zeros, which makes the edge an open end.
    let open_three = two_below & !(other << 3 | other >> 1)
        | one_below & one_above & !(other << 2 | other >> 2)
        | two_above & !(other << 1 | other >> 3);
    (four | open_three) & !(own | other)
}

/// The unbroken run of `own` pieces through `place`, which holds one.
pub(crate) fn run_through(own: u16, place: u8) -> std::ops::Range<u8> {
    let upwards = (own >> place).trailing_ones() as u8;
    let downwards = (own << (15 - place)).leading_ones() as u8;
    place + 1 - downwards..place + upwards
}
