//! The list of lessons beside a lesson, and of themes beside a puzzle.

use longhouse_app::{SceneView, Stage, Topic};

use super::{move_list::keep_current_in_sight, panel::Panel};
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct Topics(Memo<Vec<Topic>>);

impl Panel for Topics {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let topics = match scene {
            SceneView::Lesson(lesson) => &lesson.lessons,
            SceneView::Puzzle(puzzle) => &puzzle.themes,
            _ => return,
        };
        let Some(topics) = self.0.changed(topics.clone()) else { return };
        let list = dom::find("#topics");
        list.clear();
        for topic in topics {
            let row = dom::instantiate("#topic");
            row.fill(&[(".name", &topic.title), (".detail", &topic.record)]);
            row.find(".dot").show(topic.is_done);
            let button = row.find("button");
            button.set("data-visit", &topic.link);
            button.set_or_remove("aria-current", topic.is_current.then_some("true"));
            list.add(&row);
        }
        keep_current_in_sight("#topics");
    }
}
