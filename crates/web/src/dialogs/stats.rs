//! The stats: one board's rating and table at a time, then the totals of all.

use longhouse_app::{BoardStats, Millis, Stats, Tally, Weaknesses, puzzles::Standing, words};
use longhouse_rules::{Outcome, Variant};
use web_sys::Element;

use super::{date::day, form, rating};
use crate::ui::{
    dom::{self, ElementExt},
    shared::Shared,
};

pub struct StatsDialog(Shared<Shown>);

#[derive(Default)]
struct Shown {
    stats: Stats,
    /// The board that is wanted, which may have no results.
    variant: Option<Variant>,
    now: Millis,
}

impl StatsDialog {
    pub fn new() -> Self {
        let shown = Shared::new(Shown::default());
        shown.listen(&dom::find("#boards"), "change", |shown, _: &web_sys::Event| {
            shown.variant = form::chosen("records").parse().ok();
            shown.fill_board();
        });
        Self(shown)
    }

    pub fn open(&self, variant: Variant, stats: Stats, now: Millis) {
        self.0.update(move |shown| {
            *shown = Shown { stats, variant: Some(variant), now };
            shown.fill();
        });
    }

    pub fn show(&self, stats: Stats) {
        self.0.update(|shown| {
            if shown.stats != stats {
                shown.stats = stats;
                shown.fill();
            }
        });
    }
}

impl Shown {
    fn fill(&self) {
        let (boards, tabs) = (&self.stats.boards, dom::find("#boards"));

        tabs.show(boards.len() > 1);
        tabs.clear();
        for board in boards {
            let tab = dom::instantiate("#board-tab");
            tab.find("input").set("value", board.variant.id());
            tab.find("span").set_text(&words::short_title(board.variant));
            tabs.add(&tab);
        }
        self.fill_board();
        summary(&dom::find("#summary"), &self.stats);
        let friends = words::friend_figures(&self.stats);
        let is_empty = boards.is_empty() && friends.is_empty();
        dom::find("#records .empty").show(is_empty);
        dom::find("#record-actions").show(!is_empty);
        fill_section("#friend-records", friends);
        fill_section("#pair-records", words::pair_figures(&self.stats));
    }

    fn fill_board(&self) {
        let (boards, section) = (&self.stats.boards, dom::find("#board-records"));
        let board =
            boards.iter().find(|board| Some(board.variant) == self.variant).or(boards.first());
        section.show(board.is_some());
        let Some(board) = board else { return };
        form::choose("records", board.variant.id());
        section.find("h3").set_text(&board.variant.title());
        rating::show(&board.rating, self.now);
        table(&section.find("table"), board);
        let figures = words::board_figures(board).into_iter();
        list(
            &section.find("#tallies dl"),
            figures.map(|(name, it)| (name.to_owned(), it)).collect(),
        );
    }
}

pub fn show_practice(standing: &Standing, weaknesses: &Weaknesses) {
    fill_section("#puzzle-records", words::puzzle_figures(standing));
    show_weaknesses(weaknesses, standing);
}

fn show_weaknesses(weaknesses: &Weaknesses, standing: &Standing) {
    let (section, list) = (dom::find("#weaknesses"), dom::find("#weaknesses ul"));
    section.show(!weaknesses.kinds.is_empty());
    section.find("p").set_text(&words::weaknesses_scope(weaknesses, standing));
    list.clear();
    for weakness in &weaknesses.kinds {
        let (row, title) = (dom::instantiate("#weakness"), words::cause_title(weakness.cause));
        row.fill(&[(".name", title), (".detail", &words::weakness_count(weakness))]);
        for (button, link) in row.find_all("button").iter().zip(weakness.links()) {
            button.set("data-visit", &link);
            button.set("aria-description", title);
        }
        list.add(&row);
    }
}

fn fill_section(selector: &str, figures: Vec<(String, String)>) {
    let section = dom::find(selector);
    section.show(!figures.is_empty());
    list(&section.find("dl"), figures);
}

fn list(list: &Element, figures: Vec<(String, String)>) {
    list.clear();
    for (name, figure) in figures {
        let entry = list.add_text("div", "");
        entry.add_text("dt", &name);
        entry.add_text("dd", &figure);
    }
}

fn table(table: &Element, board: &BoardStats) {
    let body = table.find("tbody");
    let has_draws = Outcome::of_repetition(board.variant).winner.is_none()
        || board.bands.iter().any(|(.., it)| it.draws > 0);
    table.show(!board.bands.is_empty());
    table.find(".drawn").show(has_draws);
    body.clear();
    for &(band, side, tally) in &board.bands {
        let row = body.add_text("tr", "");
        let heading = row.add_text("th", &format!("{} ", words::band_title(band)));
        heading.set("scope", "row");
        heading.add_text("small", words::role(board.variant, side));
        let Tally { wins, losses, draws, streak, best_streak, .. } = tally;
        let add = |count: u32| drop(row.add_text("td", &count.to_string()));
        [tally.games(), wins, losses].into_iter().chain(has_draws.then_some(draws)).for_each(add);
        row.add_text("td", &format!("{}%", tally.win_percent()));
        [streak, best_streak].into_iter().for_each(add);
    }
}

fn summary(section: &Element, Stats { total, history, .. }: &Stats) {
    section.show(total.games() > 0);
    let (Some(&(first, _)), Some(&(last, lead))) = (history.first(), history.last()) else {
        return;
    };
    let figures = [
        total.games().to_string(),
        format!("{}%", total.win_percent()),
        total.streak.to_string(),
        total.best_streak.to_string(),
    ];
    for (place, figure) in section.find_all(".totals dd").iter().zip(figures) {
        place.set_text(&figure);
    }

    let leads: Vec<_> = [0].into_iter().chain(history.iter().map(|&(_, lead)| lead)).collect();
    let (svg, (low, high), line) =
        (section.find("svg"), rating::extremes(&leads), rating::line(&leads));
    svg.set("viewBox", &format!("0 {} {} {}", -high - 1, history.len(), high - low + 2));
    svg.set("aria-label", &words::tally(total));
    svg.find(".level").set("d", &format!("M0 0H{}", history.len()));
    svg.find(".line").set("d", &line);
    svg.find(".area").set("d", &format!("{line}V0Z"));
    section.find(".from").set_text(&day(first));
    section.find(".lead").set_text(&lead.to_string());
    section.find(".to").set_text(&day(last));
}
