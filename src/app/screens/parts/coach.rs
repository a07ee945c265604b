//! The coach's card, which analysis, the review and the explanation share.

use crate::app::learn::choice::ExerciseChoice;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::Participants;
use crate::coach::topic::Topic;
use crate::game::Player;
use crate::words::path::lesson_title;
use crate::words::{Text, say};

#[derive(Default)]
pub(crate) struct Card {
    /// Whose disc stands before the title.
    pub player: Option<Player>,
    pub title: Text,
    pub words: Text,
    /// The idea whose lesson is offered.
    pub topic: Option<Topic>,
    pub is_unfinished: bool,
}

impl Card {
    pub fn view(self, view: &mut View, participants: &Participants) {
        view.shown(Id::CoachDisc, self.player.is_some());
        paint(view, Id::CoachDisc, participants, self.player.unwrap_or(Player::First));
        view.text(Id::Outlook, self.title);
        view.text(Id::Reason, self.words);
        view.list(Id::Terms, self.topic.map(lesson_button));
        // A screen reader then waits for the whole, rather than read each part as it comes.
        view.attribute(Id::CoachWords, "aria-busy", self.is_unfinished.to_string());
    }
}

fn lesson_button(topic: Topic) -> View {
    let mut button = View::of_text(say!("step-lesson", title = lesson_title(topic.key())));
    button.does(Target::Item, ExerciseChoice::Term(topic.key().into()));
    button
}
