//! The list of a game's moves.

use std::ops::Range;

use crate::app::input::actions::ToolAction;
use crate::app::input::control::Control;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::Participants;
use crate::coach::review::Mark;
use crate::coach::story::Story;
use crate::game::{Game, Move, Player};
use crate::words::coach::{column, mark};
use crate::words::{Text, say};

/// A game of up to this many moves is listed whole, and of a longer one only a window.
const LISTED_WHOLE: usize = 200;
const WINDOW: usize = 60;
const DEEPEST_INDENT: usize = 4;

/// One item of the list.
pub(crate) struct ListedMove {
    /// Counted from 1.
    pub number: usize,
    pub step: Move,
    pub player: Player,
    pub mark: Option<Mark>,
    /// Whether it is the loser's last chance.
    pub has_lost: bool,
    pub is_current: bool,
}

/// Which of `count` items are listed, if the one at `current` is to be among them.
pub(crate) fn window(count: usize, current: usize) -> Range<usize> {
    // It moves in large steps, so that most moves change only its end.
    let stride = WINDOW / 3;
    let first = (current / stride).saturating_sub(1) * stride;
    if count <= LISTED_WHOLE { 0..count } else { first..count.min(first + WINDOW) }
}

/// `mark_of` takes a move's index.
pub(crate) fn view(
    view: &mut View,
    game: &Game,
    participants: &Participants,
    mark_of: impl Fn(usize) -> Option<Mark>,
    story: Option<&Story>,
) {
    let mut items = Vec::new();
    for index in window(game.moves().len(), game.cursor()) {
        let number = index + 1;
        let listed = ListedMove {
            number,
            step: game.moves()[index],
            player: game.movers()[index],
            mark: mark_of(index),
            has_lost: story.is_some_and(|story| story.is_last_chance(number)),
            is_current: number == game.cursor(),
        };
        let mut item = listed.item(participants, ToolAction::Seek(number), Branching::default());
        item.tab_stop(Slot::Button, number == game.cursor().max(1));
        items.push(item);
    }
    view.list(Id::Moves, items);
}

/// Where a move stands in a tree.
#[derive(Default)]
pub(crate) struct Branching {
    /// 0 in the main line, 1 in a side line of that, and so on.
    pub depth: usize,
    pub starts_row: bool,
    pub comment: String,
}

impl ListedMove {
    pub fn item(
        &self,
        participants: &Participants,
        action: impl Into<Control>,
        branching: Branching,
    ) -> View {
        // It starts with what the button shows, for those who speak to it.
        let name = say!(
            "move-name",
            number = self.number.to_string(),
            notation = self.step.to_string(),
            name = participants.name(self.player),
            kind = self.step.kind,
            column = column(self.step),
        );
        let mut said = vec![name];
        said.extend(self.mark.map(|found| mark(found, self.has_lost)));
        let mut item = View::default();
        paint(&mut item, Slot::Button, participants, self.player);
        item.does(Slot::Button, action);
        item.label(Slot::Button, Text::List(said));
        item.flag(Slot::Button, "aria-current", self.is_current);
        item.attribute(Slot::Button, "data-grade", self.symbol());
        item.text(Slot::Number, self.number);
        item.text(Slot::Move, self.step.to_string());
        item.text(Slot::About, branching.comment);
        item.style(Target::Item, "--indent", branching.depth.min(DEEPEST_INDENT).to_string());
        item.flag(Target::Item, "data-side", branching.depth > 0);
        item.flag(Target::Item, "data-starts", branching.starts_row);
        item
    }

    /// Good moves have none, so that the others stand out.
    fn symbol(&self) -> &'static str {
        match self.mark {
            Some(Mark::Lost) if self.has_lost => "??",
            Some(Mark::Lost | Mark::GaveAwayWin | Mark::Doubtful) => "?",
            Some(Mark::Slower | Mark::Sooner) => "~",
            Some(Mark::Best | Mark::Fine) | None => "",
        }
    }
}
