//! The next ten minutes, and the day's puzzles.

use super::tile;
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::dialogs::learn::LearnAction;
use crate::app::learn::agenda::{Step, agenda};
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::overview::Overview;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::profile::daily::Tier;
use crate::app::profile::journal::DAY_SECONDS;
use crate::coach::library::Library;
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, overview: &Overview, library: &Library, unreviewed: usize, cx: &Context) {
    let progress = &cx.profile.progress;
    let mut steps = Vec::new();
    for step in agenda(overview, library, progress, cx.moment) {
        let mut item = step_tile(step, library);
        item.text(Slot::Time, say!("minutes", minutes = step.minutes()));
        item.flag(Target::Item, "data-main", steps.is_empty());
        steps.push(item);
    }
    view.list(Id::Agenda, steps);

    let now = cx.moment.seconds();
    let note = match overview.schedule.next_due(now) {
        _ if unreviewed > 0 => say!("still-reviewing", count = unreviewed),
        _ if !overview.schedule.due(now).is_empty() => Text::Nothing,
        Some(due) => say!("next-due", days = (due - now).div_ceil(DAY_SECONDS) as u32),
        None => say!("mistakes-come-back"),
    };
    view.text(Id::DueNote, note);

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

fn step_tile(step: Step, library: &Library) -> View {
    let lesson = |key: String| say!("step-lesson", title = say!("lesson-title", lesson = key));
    match step {
        Step::Due(count) => tile(ExerciseChoice::Due, say!("step-due"), say!("step-due-why", count = count)),
        Step::Daily(tier) => tile(
            ExerciseChoice::Daily(tier),
            say!("step-daily", tier = <&str>::from(tier)),
            say!("daily-open"),
        ),
        Step::Lesson(index) => tile(
            ExerciseChoice::Lesson(index),
            lesson(library.lessons[index].key.clone()),
            say!("step-lesson-why"),
        ),
        Step::WeakLesson(topic) => {
            tile(ExerciseChoice::Term(topic.key().into()), lesson(topic.key().into()), say!("step-weak-why"))
        }
        Step::WeakPuzzles(topic) => {
            let label = say!("step-theme", theme = words::game::theme(topic.theme()));
            tile(ExerciseChoice::Theme(topic.theme()), label, say!("step-weak-why"))
        }
        Step::Opening(chapter) => {
            tile(ExerciseChoice::Chapter(chapter), say!("step-opening"), words::game::chapter(chapter))
        }
        Step::Puzzles => tile(ExerciseChoice::Rated, say!("rated-puzzles"), say!("step-puzzles-why")),
        Step::Game(level) => {
            let opponent = Opponent::Level(level);
            let label = say!("step-game", opponent = words::game::opponent(opponent));
            tile(LearnAction::Challenge(opponent), label, say!("step-game-why"))
        }
    }
}
