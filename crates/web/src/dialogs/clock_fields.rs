//! The Clock row of New game, and the fields that Custom opens.

use longhouse_app::TimeControl;
use longhouse_rules::record::Allowance;

use super::form::{self, choose, chosen};

const NONE: &str = "none";
const CUSTOM: &str = "custom-clock";
const HANDICAP: &str = "handicap";
/// The minutes and the seconds a move, for one player and then the other.
const FIELDS: [[&str; 2]; 2] = [["#minutes-1", "#seconds-1"], ["#minutes-2", "#seconds-2"]];

pub fn write(control: Option<TimeControl>) {
    let Some(control) = control else { return choose("clock", NONE) };
    choose("clock", CUSTOM);
    choose("clock", &control.to_string());
    form::tick(HANDICAP, control.0[0] != control.0[1]);
    for ([minutes, seconds], Allowance { start, increment }) in FIELDS.into_iter().zip(control.0) {
        form::input(minutes).set_value(&(start / 60).to_string());
        form::input(seconds).set_value(&increment.to_string());
    }
}

/// The browser has checked the fields against their limits.
pub fn read() -> Option<TimeControl> {
    let number = |field| form::input(field).value_as_number() as u32;
    let allowance = |[minutes, seconds]: [&'static str; 2]| Allowance {
        start: number(minutes).saturating_mul(60),
        increment: number(seconds),
    };
    match chosen("clock").as_str() {
        CUSTOM => Some(TimeControl(
            [0, usize::from(form::is_ticked(HANDICAP))].map(|it| allowance(FIELDS[it])),
        )),
        named => TimeControl::parse(named),
    }
}

/// The conditions for the form's `data-for`.
pub fn facts() -> [String; 2] {
    [chosen("clock"), if form::is_ticked(HANDICAP) { HANDICAP } else { "even" }.to_owned()]
}
