//! The status line, and the last two moves, which stand in for it while there is nothing else to say.

use longhouse_app::{News, SceneView, Stage, Status, Tone};
use longhouse_rules::Piece;
use web_sys::Element;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

/// More characters than this are set smaller where room is short.
const LONG: usize = 110;

pub struct StatusLine {
    report: Element,
    /// The recap, the lead, the unseen words and the detail. They are written with every move.
    parts: Vec<Element>,
    status: Memo<Status>,
    announcement: Memo<u32>,
    news: Memo<[Option<News>; 2]>,
}

impl Panel for StatusLine {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        self.show_status(stage);
        match scene {
            SceneView::Play(play) => {
                self.news.changed(play.news.clone()).into_iter().for_each(fill_news);
            }
            SceneView::Lesson(lesson) => dom::find("#reminder").set_text(lesson.reminder),
            _ => {}
        }
    }
}

impl StatusLine {
    pub fn new() -> Self {
        let (status, announcement, news) = Default::default();
        let (report, parts) = (dom::find("#report"), dom::find_all("#status > *"));
        Self { report, parts, status, announcement, news }
    }

    /// The last two moves can wait, unless they are coming back into sight.
    pub fn show_at_once(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        if self.status.get().is_some_and(|shown| shown.tone == stage.status.tone) {
            self.show_status(stage);
        } else {
            self.show(stage, scene);
        }
    }

    fn show_status(&mut self, stage: &Stage<'_>) {
        let Status { lead, unseen, detail, tone } = &stage.status;
        let is_announced = self.announcement.changed(stage.announcement).is_some();
        if self.status.changed(stage.status.clone()).is_some() {
            self.report.set("data-tone", tone_name(*tone));
            self.report.flag("data-long", lead.chars().chain(detail.chars()).count() > LONG);
            let unseen = if unseen.is_empty() { String::new() } else { format!("{unseen} ") };
            let texts = [&stage.recap, lead, &unseen, detail];
            self.parts.iter().zip(texts).for_each(|(part, text)| part.set_text(text));
        } else if is_announced {
            self.report.find(".words").announce(detail);
        }
    }
}

fn fill_news(news: &[Option<News>; 2]) {
    for (line, news) in dom::find_all("#news p").iter().zip(news) {
        line.show(news.is_some());
        if let Some(News { piece, text }) = news {
            line.set_or_remove("data-plays", piece.map(Piece::name));
            line.find(".tile + span").set_text(text);
        }
    }
}

fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Routine => "routine",
        Tone::Hint => "hint",
        Tone::Preview => "preview",
        Tone::Success => "success",
        Tone::Warning => "warning",
        Tone::Mistake => "mistake",
        Tone::Blunder => "blunder",
    }
}
