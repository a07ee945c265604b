//! What is due, the day's puzzles, and all the others to choose from.

use strum::VariantArray;

use super::{lesson_tile, show_share, tile};
use crate::app::context::Context;
use crate::app::dialogs::learn::LearnAction;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::overview::Overview;
use crate::app::learn::path::teacher_of;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::profile::daily::Tier;
use crate::coach::exercise::{GRADES, Puzzle, Theme};
use crate::coach::library::Library;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, overview: &Overview, library: &Library, cx: &Context) {
    let due = overview.schedule.due(cx.moment.seconds()).len();
    view.shown(Id::Due, due > 0);
    view.text(Id::DueAbout, say!("step-due-why", count = due));
    view.flag(Id::Rated, "data-main", due == 0);
    let rating = match overview.puzzles.settled_steps().last() {
        Some(last) => say!("puzzle-rating-is", rating = last.rating.shown().to_string()),
        None => say!("puzzles-find-level"),
    };
    view.text(Id::RatedAbout, rating);
    view_dailies(view, cx);
    view_groups(view, &library.puzzles, cx);

    let mut others = Vec::new();
    for (index, lesson) in library.lessons.iter().enumerate() {
        if teacher_of(&lesson.key).is_none() {
            others.push(lesson_tile(index, library, cx.profile.progress.lessons.contains(&(index + 1))));
        }
    }
    view.list(Id::Lessons, others);
}

fn view_dailies(view: &mut View, cx: &Context) {
    let progress = &cx.profile.progress;
    let today = cx.moment.today();
    let daily = |tier: Tier| {
        let state = if progress.daily(tier).is_solved_on(today) {
            say!("daily-solved")
        } else {
            say!("daily-unsolved")
        };
        tile(ExerciseChoice::Daily(tier), say!("daily-name", tier = <&str>::from(tier)), state)
    };
    view.list(Id::Dailies, Tier::BOTH.map(daily));
    let days = progress.days_in_a_row(today);
    let streak = match days {
        0 => say!("start-a-streak"),
        _ if progress.has_done_daily(today) => say!("days-in-a-row", days = days),
        _ => say!("keep-the-streak", days = days),
    };
    let most = progress.most_days_in_a_row();
    let longest = (most > days.max(1)).then(|| say!("longest-streak", days = most));
    view.text(Id::DailyAbout, Text::sentences([streak, longest.into()]));
    view.shown(Id::ShareDaily, Tier::BOTH.iter().any(|&tier| progress.daily(tier).is_solved_on(today)));
}

fn view_groups(view: &mut View, puzzles: &[Puzzle], cx: &Context) {
    let progress = &cx.profile.progress;
    let solved = || progress.puzzles.iter().filter_map(|number| puzzles.get(number.checked_sub(1)?));
    let totals = say!(
        "puzzle-totals",
        solved = solved().count(),
        all = puzzles.len(),
        streak = progress.streak,
        best = progress.best_streak,
    );
    view.text(Id::PuzzleStreak, totals);

    let group = |action: ExerciseChoice, label: Text, fits: &dyn Fn(&&Puzzle) -> bool| {
        let done = solved().filter(fits).count();
        let all = puzzles.iter().filter(fits).count();
        let mut tile = tile(action, label, say!("solved-of", solved = done, all = all));
        show_share(&mut tile, done, all);
        tile
    };
    let grade = |grade: u8| {
        let fits = |puzzle: &&Puzzle| puzzle.grade == grade && puzzle.theme.is_classic();
        group(ExerciseChoice::Grade(grade), say!("grade", grade = grade), &fits)
    };
    view.list(Id::Grades, (1..=GRADES).map(grade));
    let theme = |&theme: &Theme| {
        group(ExerciseChoice::Theme(theme), words::game::theme(theme), &|puzzle| puzzle.theme == theme)
    };
    view.list(Id::PuzzleThemes, Theme::VARIANTS.iter().map(theme));
    let sheet = |grade: u8| {
        let mut button = View::of_text(say!("grade", grade = grade));
        button.does(Target::Item, LearnAction::Worksheet(grade));
        button
    };
    view.list(Id::Worksheets, (1..=GRADES).map(sheet));
}
