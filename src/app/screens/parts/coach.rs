//! The coach's card, which analysis, the review and the explanation share.

use crate::app::learn::choice::ExerciseChoice;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::coach::{Explanation, Slip};
use crate::words::coach::a_move;
use crate::words::{Text, say};

/// More numbers than this only clutter the board. "Show why" shows the rest.
pub(crate) const MOST_NUMBERS: usize = 9;

#[derive(Default)]
pub(crate) struct Card<'a> {
    pub title: Text,
    pub words: Text,
    pub better: Text,
    /// What the words are about.
    pub explanation: Option<&'a Explanation>,
    /// How many of its moves are on the board already.
    pub played: usize,
    /// Whether the board shows it.
    pub is_drawn: bool,
    pub is_brief: bool,
    pub is_unfinished: bool,
    /// Whether the better move was an early one in the middle.
    pub misses_centre: bool,
}

impl Card<'_> {
    pub fn view(self, view: &mut View) {
        let mut lessons: Vec<&str> =
            self.explanation.map_or(&[][..], Explanation::topics).iter().map(|topic| topic.key()).collect();
        let is_won_by_plan =
            self.explanation.and_then(Explanation::plan).is_some_and(|plan| plan.finish.is_some());
        // Of a win that is far off, a beginner can use only the first step, and may wonder at its number.
        if self.is_brief && is_won_by_plan {
            lessons = vec![if self.misses_centre { "centre" } else { lessons[0] }, "counting"];
        }
        let is_underneath =
            matches!(self.explanation.and_then(|explanation| explanation.slip), Some(Slip::Underneath(_)));
        let tip = if is_underneath { Some("underneath") } else { lessons.first().copied() };
        view.text(Id::Outlook, self.title);
        view.text(Id::Reason, self.words);
        view.text(Id::Better, self.better);
        let legend = (self.is_drawn && is_won_by_plan).then(|| say!("legend"));
        view.text(
            Id::Tip,
            if self.is_brief { tip.map(|lesson| say!("tip", lesson = lesson)) } else { legend },
        );
        view.flag(Id::Tip, "data-legend", !self.is_brief);
        view.list(Id::Terms, lessons.into_iter().map(term));
        // The board numbers these moves, and a screen reader is told them.
        let moves = self
            .explanation
            .iter()
            .flat_map(|explanation| &explanation.moves)
            .skip(self.played)
            .take(MOST_NUMBERS);
        let line: Vec<Text> = moves.map(|&step| a_move(step)).collect();
        view.text(Id::Line, (line.len() > 1).then(|| say!("line-read", moves = Text::List(line))));
        // It then waits for the whole, rather than read each part as it comes.
        view.attribute(Id::CoachWords, "aria-busy", self.is_unfinished.to_string());
    }
}

fn term(lesson: &'static str) -> View {
    let mut button = View::of_text(say!("lesson-title", lesson = lesson));
    button.does(Target::Item, ExerciseChoice::Term(lesson.into()));
    button
}
