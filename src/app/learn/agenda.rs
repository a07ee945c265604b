//! What to do in the next ten minutes.

use super::overview::Overview;
use crate::ai::Level;
use crate::app::message::Moment;
use crate::app::profile::daily::Tier;
use crate::app::profile::progress::Progress;
use crate::coach::library::Library;
use crate::coach::repertoire::Chapter;
use crate::coach::topic::Topic;

const MINUTES: usize = 10;
const MOST_DUE_MINUTES: usize = 5;
/// Until this many lessons are done, the next one comes first for a player who is rated below the second figure.
const FIRST_LESSONS: usize = 3;
const NOVICE: u16 = 800;
/// From this rating on, the hard puzzle and the openings are suggested.
const CLUB_PLAYER: u16 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// So many exercises are due.
    Due(usize),
    Daily(Tier),
    /// By its index.
    Lesson(usize),
    /// The lesson on what has cost most games, or once that is done its puzzles.
    WeakLesson(Topic),
    WeakPuzzles(Topic),
    Opening(Chapter),
    Puzzles,
    Game(Level),
}

impl Step {
    pub fn minutes(self) -> usize {
        match self {
            Step::Due(count) => count.min(MOST_DUE_MINUTES),
            Step::Daily(Tier::Easy) => 1,
            Step::Lesson(_) | Step::WeakLesson(_) | Step::Opening(_) => 2,
            Step::Daily(Tier::Hard) | Step::WeakPuzzles(_) | Step::Puzzles => 3,
            Step::Game(_) => 4,
        }
    }
}

/// Never empty.
pub(crate) fn agenda(
    overview: &Overview,
    library: &Library,
    progress: &Progress,
    moment: Moment,
) -> Vec<Step> {
    let strength = overview.ladder.now().shown().max(overview.puzzles.now().shown());
    let is_done = |index: usize| progress.lessons.contains(&(index + 1));
    let next_lesson = (0..library.lessons.len()).find(|&index| !is_done(index));
    let is_novice = strength < NOVICE && progress.lessons.len() < FIRST_LESSONS;
    let is_open = |tier| !progress.daily(tier).is_solved_on(moment.today());
    let due = overview.schedule.due(moment.seconds()).len();

    let mut steps = Vec::new();
    if due > 0 {
        steps.push(Step::Due(due));
    }
    if is_novice {
        steps.extend(next_lesson.map(Step::Lesson));
    }
    if is_open(Tier::Easy) {
        steps.push(Step::Daily(Tier::Easy));
    }
    if is_open(Tier::Hard) && strength >= CLUB_PLAYER {
        steps.push(Step::Daily(Tier::Hard));
    }
    let weakness =
        overview.causes.first().and_then(|&(topic, _)| Some((topic, library.lesson_index(topic.key())?)));
    match weakness {
        Some((topic, index)) if is_done(index) => steps.push(Step::WeakPuzzles(topic)),
        Some((topic, index)) if !steps.contains(&Step::Lesson(index)) => steps.push(Step::WeakLesson(topic)),
        None if !is_novice => steps.extend(next_lesson.map(Step::Lesson)),
        _ => {}
    }
    if strength >= CLUB_PLAYER {
        steps.extend(Chapter::next_to_learn(&library.lines, &overview.schedule).map(Step::Opening));
    }
    let rung = if overview.ladder.steps.is_empty() && is_novice {
        Level::Rung1
    } else {
        overview.ladder.equal_rung()
    };
    steps.extend([Step::Game(rung), Step::Puzzles]);

    let mut planned = 0;
    steps.retain(|step| {
        let fits = planned + step.minutes() <= MINUTES;
        planned += if fits { step.minutes() } else { 0 };
        fits
    });
    steps
}
