//! The status line, and the last two moves, which stand in for it while there is nothing else to say.

use longhouse_app::{News, SceneView, Stage, Status, Tone};
use longhouse_rules::Piece;

use super::panel::Panel;
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

/// More characters than this are set smaller where room is short.
const LONG: usize = 110;

#[derive(Default)]
pub struct StatusLine {
    status: Memo<Status>,
    announcement: Memo<u32>,
    news: Memo<[Option<News>; 2]>,
}

impl Panel for StatusLine {
    fn show(&mut self, stage: &Stage<'_>, scene: &SceneView<'_>) {
        let is_announced = self.announcement.changed(stage.announcement).is_some();
        match self.status.changed(stage.status.clone()) {
            Some(status) => fill(status, &stage.recap),
            None if is_announced => dom::find("#status .words").announce(&stage.status.detail),
            None => {}
        }
        match scene {
            SceneView::Play(play) => {
                self.news.changed(play.news.clone()).into_iter().for_each(fill_news)
            }
            SceneView::Lesson(lesson) => dom::find("#reminder").set_text(lesson.reminder),
            _ => {}
        }
    }
}

fn fill(Status { lead, unseen, detail, tone }: &Status, recap: &str) {
    let report = dom::find("#report");
    report.set("data-tone", tone_name(*tone));
    report.flag("data-long", lead.chars().chain(detail.chars()).count() > LONG);
    let unseen = if unseen.is_empty() { String::new() } else { format!("{unseen} ") };
    report.fill(&[
        ("small", recap),
        ("strong", lead),
        ("strong + span", &unseen),
        (".words", detail),
    ]);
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
