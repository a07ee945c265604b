//! The list of a game's moves.

use crate::app::input::actions::ToolAction;
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::Participants;
use crate::coach::review::{Mark, Review};
use crate::game::{Game, Move};
use crate::notation::move_text;
use crate::words::coach::column;
use crate::words::{Text, say};

/// A game of up to this many moves is listed whole, and of a longer one only a window.
const LISTED_WHOLE: usize = 200;
const WINDOW: usize = 60;

fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "✓",
        Mark::Slower | Mark::Sooner => "~",
        Mark::GaveAwayWin | Mark::Doubtful => "?",
        Mark::Lost => "??",
        Mark::Fine => "",
    }
}

/// A line of play, in notation.
pub(crate) fn line_text(line: &[Move]) -> Text {
    let moves: Vec<String> = line.iter().map(|&step| move_text(step)).collect();
    moves.join(" ").into()
}

pub(crate) fn view(view: &mut View, game: &Game, participants: &Participants, review: Option<&Review>) {
    let count = game.moves().len();
    // The window moves in large steps, so that most moves change only its end.
    let stride = WINDOW / 3;
    let first = (game.cursor() / stride).saturating_sub(1) * stride;
    let listed = if count <= LISTED_WHOLE { 0..count } else { first..count.min(first + WINDOW) };
    let mark = |index: usize| Some(review?.0.get(index)?.mark());
    view.list(Id::Moves, listed.map(|index| item(game, participants, index, mark(index))));
}

fn item(game: &Game, participants: &Participants, index: usize, mark: Option<Mark>) -> View {
    let step = game.moves()[index];
    let player = game.movers()[index];
    let number = index + 1;
    // It starts with what the button shows, for those who speak to it.
    let mut name = say!(
        "move-name",
        number = number.to_string(),
        notation = move_text(step),
        name = participants.name(player),
        kind = step.kind,
        column = column(step),
    );
    if let Some(mark) = mark {
        name = Text::List(vec![name, say!("mark", mark = <&str>::from(mark))]);
    }
    let is_current = number == game.cursor();
    let mut item = View::default();
    paint(&mut item, Slot::Button, participants, player);
    item.does(Slot::Button, ToolAction::Seek(number));
    item.label(Slot::Button, name);
    item.flag(Slot::Button, "aria-current", is_current);
    item.tab_stop(Slot::Button, is_current || game.cursor() == 0 && index == 0);
    item.attribute(Slot::Button, "data-grade", mark.map_or("", symbol));
    item.text(Slot::Number, number);
    item.text(Slot::Move, move_text(step));
    item
}
