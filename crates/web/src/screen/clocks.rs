//! The two clocks. They are shown apart from the view, so that a tick touches nothing else.

use longhouse_app::ClockFace;
use web_sys::Element;

use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Clocks([Memo<Option<ClockFace>>; 2]);

impl Clocks {
    /// The far one, then the near one.
    pub fn show(&mut self, faces: Option<[ClockFace; 2]>) {
        for (seat, selector) in [".far .clock", ".near .clock"].into_iter().enumerate() {
            if let Some(face) = self.0[seat].changed(faces.as_ref().map(|it| it[seat].clone())) {
                fill(&dom::find(selector), face.as_ref());
            }
        }
    }
}

fn fill(clock: &Element, face: Option<&ClockFace>) {
    clock.show(face.is_some());
    clock.set_or_remove("data-clock", face.map(|face| face.side));
    let Some(face) = face else { return };
    clock.set("aria-label", &format!("{} clock", face.side));
    clock.set("data-increment", &face.increment);
    clock.flag("data-running", face.is_running);
    clock.flag("data-low", face.is_low);
    clock.set_text(&face.time);
}
