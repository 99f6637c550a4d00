//! The records: totals, a chart, and a table for each board.

use longhouse_app::{BoardRecords, Millis, Records, Tally, level_title, side_title, words};
use web_sys::Element;

use super::date::day;
use crate::dom::{self, ElementExt};

/// More points than this would not show on any screen.
const MOST_POINTS: usize = 400;

pub fn show(records: &Records) {
    let (dialog, total) = (dom::find("#records"), &records.total);
    dialog.find(".none").show(records.boards.is_empty());
    dialog.find("#summary").show(total.games() > 0);
    let figures = [
        total.games().to_string(),
        format!("{}%", total.win_percent()),
        total.streak.to_string(),
        total.best_streak.to_string(),
    ];
    for (place, figure) in dialog.find_all(".totals dd").iter().zip(figures) {
        place.set_text(&figure);
    }
    chart(&dialog.find("#history"), &records.history, total);
    let boards = dialog.find("#boards");
    boards.clear();
    records.boards.iter().for_each(|board| boards.add(&section(board)));
}

fn chart(figure: &Element, history: &[(Millis, i32)], total: &Tally) {
    let (Some(&(first, _)), Some(&(last, lead))) = (history.first(), history.last()) else {
        return;
    };
    let (low, high) =
        history.iter().fold((0, 0), |(low, high), &(_, lead)| (lead.min(low), lead.max(high)));
    let stride = history.len().div_ceil(MOST_POINTS);
    let games = (1..history.len()).step_by(stride).chain([history.len()]);
    let line: String = games.map(|game| format!("L{game} {}", -history[game - 1].1)).collect();
    let svg = figure.find("svg");
    svg.set("viewBox", &format!("0 {} {} {}", -high - 1, history.len(), high - low + 2));
    svg.set("aria-label", &words::tally(total));
    svg.find(".level").set("d", &format!("M0 0H{}", history.len()));
    svg.find(".line").set("d", &format!("M0 0{line}"));
    svg.find(".area").set("d", &format!("M0 0{line}V0Z"));
    figure.find(".from").set_text(&day(first));
    figure.find(".lead").set_text(&lead.to_string());
    figure.find(".to").set_text(&day(last));
}

fn section(board: &BoardRecords) -> Element {
    let (section, family) = (dom::instantiate("#board-records"), board.variant.family());
    section.find("h3").set_text(&board.variant.title());
    section.find("table").show(!board.rows.is_empty());
    for (level, side, tally) in &board.rows {
        let row = section.find("tbody").add_text("tr", "");
        let heading = row.add_text("th", &format!("{} ", level_title(*level)));
        heading.set("scope", "row");
        heading.add_text("small", &side_title(family, *side));
        let Tally { wins, losses, draws, streak, best_streak, .. } = *tally;
        let counts = [tally.games(), wins, losses, draws].map(|count| count.to_string());
        for figure in counts.into_iter().chain([
            format!("{}%", tally.win_percent()),
            streak.to_string(),
            best_streak.to_string(),
        ]) {
            row.add_text("td", &figure);
        }
    }
    for (name, figure) in words::board_figures(board) {
        let entry = section.find("dl").add_text("div", "");
        entry.add_text("dt", name);
        entry.add_text("dd", &figure);
    }
    section
}
