//! A rating in Records: the figure, its chart, and the strongest opponents beaten.

use longhouse_app::{Millis, Rating, dial, level_title, words};
use longhouse_rules::{Piece, Side};
use web_sys::Element;

use crate::ui::dom::{self, ElementExt};

/// More points than this would not show on any screen.
const MOST_POINTS: usize = 400;
/// The chart leaves out the next mark up while it is further away than this.
const HORIZON: i32 = 500;
const MARGIN: i32 = 30;

pub fn show(rating: &Rating, now: Millis) {
    let section = dom::find("#rating");
    section.show(rating.now().is_some());
    let Some(figure) = rating.now() else { return };
    section.find(".figure").set_text(&words::grouped(figure));
    let trend = words::rating_trend(rating, now);
    section.find(".trend").flag("data-risen", trend.starts_with('+'));
    section.find(".trend").set_text(&trend);
    chart(&section.find(".chart"), rating);
    for (line, side) in section.find_all("dl div").iter().zip(Side::BOTH) {
        let (name, beaten) = words::strongest_beaten(rating, side);
        line.set("data-plays", Piece::of(rating.variant.family(), side).name());
        line.find(".name").set_text(&name);
        line.find("dd").set_text(&beaten);
    }
}

fn chart(chart: &Element, rating: &Rating) {
    let history = rating.history.iter().map(|&(_, rating)| rating);
    let points: Vec<i32> = [rating.start()].into_iter().chain(history).map(i32::from).collect();
    let (low, high) = extremes(&points);
    let marks = || dial::marks(rating.variant).map(|(level, mark)| (level, i32::from(mark)));
    let goal = marks().map(|(_, mark)| mark).find(|mark| (high..=high + HORIZON).contains(mark));
    let (low, high) = (low - MARGIN, goal.unwrap_or(high) + MARGIN);

    let svg = chart.find("svg");
    svg.set("viewBox", &format!("0 {} {} {}", -high, points.len() - 1, high - low));
    svg.set("aria-label", &words::rating_course(rating));
    svg.find(".line").set("d", &line(&points));
    let labels = chart.find(".marks");
    labels.clear();
    for (level, mark) in marks().filter(|(_, mark)| (low..=high).contains(mark)) {
        let percent = 100 * (mark - low) / (high - low);
        labels.add_text("span", &level_title(level)).set_style("bottom", &format!("{percent}%"));
    }
}

/// The lowest and the highest.
pub fn extremes(points: &[i32]) -> (i32, i32) {
    points
        .iter()
        .fold((i32::MAX, i32::MIN), |(low, high), &point| (low.min(point), high.max(point)))
}

/// An SVG path through the points, one unit apart, with the greater ones higher up.
pub fn line(points: &[i32]) -> String {
    let last = points.len() - 1;
    let shown = (0..last).step_by(points.len().div_ceil(MOST_POINTS)).chain([last]);
    let pairs: String = shown.map(|index| format!(" {index} {}", -points[index])).collect();
    format!("M{pairs}")
}
