//! The dialog for choosing a puzzle or a lesson.

use strum::VariantArray;

use super::picture::board_picture;
use crate::app::action::LearnAction;
use crate::app::context::Context;
use crate::app::element::{Id, Slot, Target};
use crate::app::learn::library::Library;
use crate::app::participants::Participants;
use crate::app::state::Shelf;
use crate::app::view::View;
use crate::coach::exercise::{GRADES, Lesson, Puzzle, Theme};
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, shelf: &Shelf, cx: &Context) {
    view.shown(Id::Library, matches!(shelf, Shelf::Ready(_)));
    view.shown(Id::LibraryWait, matches!(shelf, Shelf::Loading(_)));
    let Shelf::Ready(Library { puzzles, lessons }) = shelf else { return };
    let progress = &cx.profile.progress;
    let today = cx.moment.today();
    let days = progress.days_in_a_row(today);
    let daily = if progress.has_done_daily(today) {
        say!("daily-solved", days = days)
    } else {
        say!("daily-open", days = days)
    };
    view.text(Id::DailyAbout, daily);
    let solved = || progress.puzzles.iter().filter_map(|number| puzzles.get(number.checked_sub(1)?));
    let totals = say!(
        "puzzle-totals",
        solved = solved().count(),
        all = puzzles.len(),
        streak = progress.streak,
        best = progress.best_streak,
    );
    view.text(Id::PuzzleStreak, totals);

    let group = |action: LearnAction, label: Text, fits: &dyn Fn(&&Puzzle) -> bool| {
        let done = solved().filter(fits).count();
        let all = puzzles.iter().filter(fits).count();
        let mut tile = tile(action, label, say!("solved-of", solved = done, all = all));
        tile.style(Target::Item, "--done", format!("{}%", (100 * done).div_ceil(all.max(1))));
        tile
    };
    let grade = |grade: u8| {
        group(LearnAction::Grade(grade), say!("grade", grade = grade), &|puzzle| puzzle.grade == grade)
    };
    view.list(Id::Grades, (1..=GRADES).map(grade));
    let theme = |&theme: &Theme| {
        group(LearnAction::Theme(theme), words::game::theme(theme), &|puzzle| puzzle.theme == theme)
    };
    view.list(Id::PuzzleThemes, Theme::VARIANTS.iter().map(theme));
    let lesson = |(index, lesson): (usize, &Lesson)| {
        let title = say!(
            "lesson-numbered",
            number = index + 1,
            title = say!("lesson-title", lesson = lesson.key.clone())
        );
        let state = progress.lessons.contains(&(index + 1)).then(|| say!("lesson-done"));
        let mut tile = tile(LearnAction::Lesson(index), title, state.into());
        let game = lesson.steps.last().and_then(|step| step.game().ok());
        tile.list(
            Slot::Picture,
            game.map(|game| board_picture(game.position().board(), &Participants::usual())),
        );
        tile
    };
    view.list(Id::Lessons, lessons.iter().enumerate().map(lesson));
}

fn tile(action: LearnAction, label: Text, about: Text) -> View {
    let mut tile = View::default();
    tile.does(Target::Item, action);
    tile.text(Slot::Label, label);
    tile.text(Slot::About, about);
    tile
}
