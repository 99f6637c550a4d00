//! New game's dial of strength: a slider that counts in rating points.

use longhouse_app::{dial, words};
use longhouse_engine::Strength;
use longhouse_rules::Variant;
use web_sys::HtmlInputElement;

use super::form;
use crate::ui::dom::{self, ElementExt};

/// The setting under the slider's thumb. All that lies past the dial's end is the top level.
pub fn read(variant: Variant) -> Strength {
    let point = slider().value_as_number() as u16;
    if Strength::dial(variant).contains(&point) {
        Strength::at(point, variant)
    } else {
        dial::top(variant)
    }
}

pub fn show(strength: Strength, variant: Variant) {
    let slider = slider();
    let (start, end) = (*Strength::dial(variant).start(), point(dial::top(variant), variant));
    for (name, value) in [("min", start), ("max", end), ("step", dial::NOTCH)] {
        slider.set(name, &value.to_string());
    }
    // A thumb on its way to the top level is left where it is, or it could never come back.
    if read(variant) != strength || dom::root().try_find("#dial :focus").is_none() {
        slider.set_value(&point(strength, variant).to_string());
    }
    slider.set("aria-valuetext", &words::strength_heading(strength, variant));

    let marks = dom::find("#dial .marks");
    marks.clear();
    for (level, _) in dial::marks(variant) {
        let percent =
            100 * u32::from(point(level.into(), variant) - start) / u32::from(end - start);
        marks.add_text("span", &words::mark_label(level)).set_style("--at", &format!("{percent}%"));
    }
}

/// The top level is set a tenth of the dial past its end, whatever its rating.
fn point(strength: Strength, variant: Variant) -> u16 {
    let (start, end) = Strength::dial(variant).into_inner();
    let gap = ((end - start) / 10).next_multiple_of(dial::NOTCH);
    if strength == dial::top(variant) { end + gap } else { strength.rating(variant) }
}

fn slider() -> HtmlInputElement {
    form::input("#dial input")
}
