//! The ratings and the accuracy over time, and what has cost most games.

use super::{show_share, tile};
use crate::ai::Opponent;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::overview::Overview;
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::app::profile::ratings::{DatedRating, History};
use crate::coach::topic::Topic;
use crate::words::{self, Text, say};

/// The size of a plot, as its `viewBox` has it.
const WIDTH: usize = 1000;
const HEIGHT: usize = 100;
const MOST_POINTS: usize = 100;
/// Each point of the accuracy is the mean of so many games.
const SMOOTHING: usize = 5;
const MOST_CAUSES: usize = 4;

#[derive(Clone, Copy)]
struct Point {
    date: u64,
    figure: usize,
}

pub(super) fn view(view: &mut View, overview: &Overview, unreviewed: usize) {
    let Overview { ladder, puzzles, accuracies, causes, .. } = overview;
    let equal = words::game::opponent(Opponent::Level(ladder.equal_rung()));
    let of_ladder = say!("ladder-rating-about", count = ladder.steps.len(), opponent = equal);
    let of_puzzles = say!("puzzle-rating-about", count = puzzles.steps.len());
    let mut smoothed = Vec::new();
    for (index, &(date, _)) in accuracies.iter().enumerate() {
        let latest = &accuracies[(index + 1).saturating_sub(SMOOTHING)..=index];
        let sum: usize = latest.iter().map(|&(_, accuracy)| usize::from(accuracy)).sum();
        smoothed.push(Point { date, figure: sum / latest.len() });
    }
    let accuracy = smoothed.last().map(|last| say!("percent", percent = last.figure));
    let of_accuracy = Text::sentences([
        say!("accuracy-about", count = accuracies.len().min(SMOOTHING)),
        (unreviewed > 0).then(|| say!("still-reviewing", count = unreviewed)).into(),
    ]);
    let charts = [
        rating_chart(say!("ladder-rating"), of_ladder, ladder),
        rating_chart(say!("puzzle-rating"), of_puzzles, puzzles),
        chart(say!("accuracy-title"), accuracy.into(), of_accuracy, &smoothed, 10),
    ];
    view.list(Id::Charts, charts);

    let losses = causes.iter().map(|(_, count)| count).sum();
    let cause = |&(topic, count): &(Topic, usize)| {
        let title = words::path::lesson_title(topic.key());
        let mut item =
            tile(ExerciseChoice::Term(topic.key().into()), title, say!("games-lost", count = count));
        show_share(&mut item, count, losses);
        item
    };
    view.list(Id::Causes, causes.iter().take(MOST_CAUSES).map(cause));
    view.text(Id::CausesAbout, if causes.is_empty() { say!("no-causes") } else { say!("causes-about") });
}

fn rating_chart(title: Text, about: Text, history: &History) -> View {
    let point = |step: &DatedRating| Point { date: step.date, figure: step.rating.shown().into() };
    let points: Vec<Point> = history.settled_steps().iter().map(point).collect();
    match points.last() {
        Some(last) => chart(title, last.figure.to_string().into(), about, &points, 100),
        None if history.steps.is_empty() => chart(title, Text::Nothing, about, &[], 100),
        None => chart(title, Text::Nothing, say!("rating-unsettled"), &[], 100),
    }
}

/// The points stand evenly, in their order. The scale's ends are multiples of `unit`.
fn chart(title: Text, figure: Text, about: Text, points: &[Point], unit: usize) -> View {
    let mut chart = View::default();
    chart.text(Slot::Name, title);
    chart.text(Slot::Number, figure);
    chart.text(Slot::About, about);
    chart.shown(Slot::Plot, points.len() > 1);
    let [first, .., last] = points else { return chart };
    let count = points.len().min(MOST_POINTS);
    let figures: Vec<usize> =
        (0..count).map(|index| points[index * (points.len() - 1) / (count - 1)].figure).collect();
    let high = figures.iter().max().map_or(0, |most| most.next_multiple_of(unit)).max(unit);
    let low = figures.iter().min().map_or(0, |least| least / unit * unit).min(high - unit);
    let mut line = String::new();
    for (index, figure) in figures.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        line +=
            &format!("{command}{} {}", index * WIDTH / (count - 1), (high - figure) * HEIGHT / (high - low));
    }
    chart.attribute(Slot::Second, "d", format!("{line}V{HEIGHT}H0z"));
    chart.attribute(Slot::First, "d", line);
    chart.text(Slot::High, high.to_string());
    chart.text(Slot::Low, low.to_string());
    let dates = [first, last].map(|point| Text::Date(point.date as u32));
    let [from, to] = dates.clone();
    chart.label(
        Slot::Plot,
        say!("chart-read", first = first.figure, from = from, last = last.figure, to = to),
    );
    chart.list(Slot::Dates, dates.map(View::of_text));
    chart
}
