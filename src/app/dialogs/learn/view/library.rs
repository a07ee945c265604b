//! All the puzzles, lessons and opening lines, to choose from.

use strum::VariantArray;

use super::{show_share, tile};
use crate::app::context::Context;
use crate::app::dialogs::learn::LearnAction;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::overview::Overview;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::picture::board_picture;
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::coach::exercise::{GRADES, Lesson, Puzzle, Theme};
use crate::coach::library::Library;
use crate::coach::repertoire::Chapter;
use crate::words::{
    Text, say, {self},
};

pub(super) fn view_puzzles(view: &mut View, overview: &Overview, library: &Library, cx: &Context) {
    let puzzles = &library.puzzles;
    let progress = &cx.profile.progress;
    let rating = match overview.puzzles.steps.last() {
        Some(last) => say!("puzzle-rating-is", rating = words::game::rating(last.rating)),
        None => say!("puzzles-find-level"),
    };
    view.text(Id::RatedAbout, rating);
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

pub(super) fn view_lessons(view: &mut View, library: &Library, cx: &Context) {
    let lesson = |(index, lesson): (usize, &Lesson)| {
        let title = say!("lesson-title", lesson = lesson.key.clone());
        let state = cx.profile.progress.lessons.contains(&(index + 1)).then(|| say!("lesson-done"));
        let mut tile = tile(
            ExerciseChoice::Lesson(index),
            say!("lesson-numbered", number = index + 1, title = title),
            state.into(),
        );
        let game = lesson.steps.last().and_then(|step| step.game().ok());
        tile.list(
            Slot::Picture,
            game.map(|game| board_picture(game.position().board(), &Participants::usual())),
        );
        tile
    };
    view.list(Id::Lessons, library.lessons.iter().enumerate().map(lesson));
}

pub(super) fn view_openings(view: &mut View, overview: &Overview, library: &Library) {
    let chapter = |chapter: Chapter| {
        let (known, all) = chapter.progress(&library.lines, &overview.schedule);
        let about = say!("lines-learnt", learnt = known, all = all);
        let mut tile = tile(ExerciseChoice::Chapter(chapter), words::game::chapter(chapter), about);
        show_share(&mut tile, known, all);
        tile
    };
    view.list(Id::FirstChapters, Chapter::all(false).map(chapter));
    view.list(Id::SecondChapters, Chapter::all(true).map(chapter));
}
