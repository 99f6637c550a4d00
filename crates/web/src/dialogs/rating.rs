//! A rating in Progress: the figure, its chart, and the strongest opponents beaten.

use longhouse_app::{Millis, Rating, dial, level_title, words};
use longhouse_rules::{Piece, Side};
use web_sys::Element;

use crate::ui::dom::{self, ElementExt};

/// More points than this would not show on any screen.
const MOST_POINTS: usize = 400;
/// The chart leaves out the next mark up while it is further away than this.
const HORIZON: i32 = 500;
const MARGIN: i32 = 30;
/// In per cent of the chart's.
const LABEL_HEIGHT: i32 = 12;

pub fn show(rating: &Rating, now: Millis) {
    let section = dom::find("#own-rating");
    section.show(rating.now().is_some());
    section.find(".settled").show(!rating.is_provisional());
    section.find(".provisional").show(rating.is_provisional());
    if let Some(figure) = rating.settled() {
        section.find(".figure").set_text(&words::grouped(figure));
        let trend = words::rating_trend(rating, now);
        section.find(".trend").flag("data-risen", trend.starts_with('+'));
        section.find(".trend").set_text(&trend);
        chart(&section.find(".chart"), rating);
    } else {
        section.find(".provisional").set_text(&words::rating_to_come(rating.games_to_settle()));
    }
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
    let (least, most) = extremes(&points);
    let marks = || dial::marks(rating.variant).map(|(level, mark)| (level, i32::from(mark)));
    let goal = marks().map(|(_, mark)| mark).find(|mark| (most..=most + HORIZON).contains(mark));
    let (low, high) = (least - MARGIN, goal.unwrap_or(most) + MARGIN);
    let height = |figure: i32| 100 * (figure - low) / (high - low);

    let (svg, last, line) = (chart.find("svg"), points.len() - 1, line(&points));
    svg.set("viewBox", &format!("0 {} {last} {}", -high, high - low));
    svg.set("aria-label", &words::rating_course(rating));
    svg.find(".line").set("d", &line);
    svg.find(".area").set("d", &format!("{line}V{}H0Z", -low));
    svg.find(".latest").set("d", &format!("M{last} {}h0", -points[last]));

    let [axis, levels] = [".axis", ".marks"].map(|selector| chart.find(selector));
    let label = |labels: &Element, text: &str, figure| {
        labels.add_text("span", text).set_style("bottom", &format!("{}%", height(figure)));
    };
    axis.clear();
    label(&axis, &words::grouped(most as u16), most);
    if height(most) - height(least) >= LABEL_HEIGHT {
        label(&axis, &words::grouped(least as u16), least);
    }
    levels.clear();
    let mut free_from = 0;
    for (level, mark) in marks().filter(|(_, mark)| (low..=high).contains(mark)) {
        if height(mark) >= free_from {
            label(&levels, &level_title(level), mark);
            free_from = height(mark) + LABEL_HEIGHT;
        }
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
