//! How the player asks for an exercise.

use super::source::Source;
use crate::app::input::control::actions;
use crate::app::profile::daily::Tier;
use crate::coach::exercise::Theme;
use crate::coach::repertoire::Opening;

actions! {
    enum ExerciseChoice {
        "daily" => Daily(tier: Tier),
        "rated" => Rated,
        "due" => Due,
        "opening" => Opening(opening: Opening),
        "placement" => Placement,
        "won-game" => WonGame,
        "grade" => Grade(grade: u8),
        "puzzle-theme" => Theme(theme: Theme),
        "lesson" => Lesson(index: usize),
        "term" => Term(lesson: String),
    }
}

/// It waits for the library, if that is not there yet.
#[derive(Clone, Debug)]
pub(crate) enum ExerciseRequest {
    /// By its number.
    Puzzle(usize),
    After(Source),
    Chosen(ExerciseChoice),
}
