//! RuinLink's board: a floor of worn slate.

use longhouse_rules::Square;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{layout::Layout, palette::Palette, pen::Pen};

/// So many are drawn and then copied, which is enough to hide that they repeat.
const KINDS_OF_SLAB: usize = 9;
const LAYERS_IN_A_SLAB: usize = 9;

pub fn pave(pen: &Pen, layout: &Layout, palette: &Palette) {
    let (mut random, cell) = (Pcg32::seed_from_u64(1066), layout.cell);
    let slabs = [(); KINDS_OF_SLAB].map(|()| {
        Pen::sketch(cell, cell, |pen| {
            pen.within((cell / 2.0, cell / 2.0), cell, |pen| slab(pen, palette, &mut random));
        })
    });
    pen.within(layout.origin, cell, |pen| {
        for square in Square::all(layout.variant.size()) {
            let slab = &slabs[random.random::<u32>() as usize % KINDS_OF_SLAB];
            if layout.window.contains(square) {
                pen.image(slab, layout.centre(square), (1.0, 1.0));
            }
        }
    });
}

fn slab(pen: &Pen, palette: &Palette, random: &mut Pcg32) {
    pen.tile((0.0, 0.0), palette.lines);
    pen.slab((0.0, 0.0), palette.field);
    pen.slab((0.0, 0.0), "#e6fbf84d");
    pen.within((0.004, 0.011), 0.98, |pen| pen.slab((0.0, 0.0), palette.field));
    pen.faded(random.random::<f64>() * 0.14, |pen| pen.slab((0.0, 0.0), "#0d2229"));
    pen.clipped((-0.45, -0.43), (0.9, 0.88), |pen| {
        for layer in 0..LAYERS_IN_A_SLAB {
            let [depth, sway, tilt, width]: [f64; 4] = std::array::from_fn(|_| random.random());
            let (y, bend) = (depth - 0.5, (sway - 0.5) * 0.3);
            let course = [(-0.5, y), (-0.2, y + bend), (0.15, y - bend), (0.5, y - tilt * 0.16)];
            let colour = if layer % 2 == 0 { "#0d222910" } else { "#e6fbf80d" };
            pen.curve(course, 0.012 + width * width * 0.2, colour);
        }
    });
    let light = [(0.0, "#e6fbf81c"), (1.0, "#e6fbf800")];
    pen.lit_disc((0.0, 0.0), 0.47, (-0.15, -0.2), &light);
}
