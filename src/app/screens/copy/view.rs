//! What the page shows beside a board that is being copied.

use super::outlook::{Continuation, Outlook};
use super::{BoardCopy, CopyAction};
use crate::app::forms::sides;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::screens::parts::panel::{self, Stress};
use crate::game::{Fault, Game, Player};
use crate::picture::SIDES;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, copy: &BoardCopy) {
    // Whoever then taps is copying it by eye.
    let has_no_board =
        copy.sight.as_ref().is_some_and(|sight| sight.reading.is_none()) && copy.taps.is_none();
    let is_ready = copy.awaited.is_none() && !has_no_board;
    let (state, buttons) = if is_ready { next_step(copy) } else { (Text::Nothing, Vec::new()) };
    if is_ready {
        panel::view_status(view, guidance(copy), state, Stress::Plain);
    } else {
        let state = if has_no_board { say!("no-board") } else { say!("reading-picture") };
        panel::view_status(view, Text::Nothing, state, Stress::Plain);
    }
    view.text(Id::Advice, Text::Nothing);
    view.list(Id::CopySteps, buttons);
    view.shown(Id::MarkCorners, has_no_board || is_size_doubtful(copy));
    view.flag(Id::MarkCorners, "data-main", has_no_board);

    view.shown(Id::Photo, copy.sight.is_some());
    view.shown(Id::MoveCorners, copy.sight.is_some() && !has_no_board);
    if let Some(sight) = &copy.sight {
        view.attribute(Id::Photo, "src", &sight.flat);
    }
    view.shown(Id::CopySides, is_ready && copy.is_empty() && copy.sight.is_none());
    sides::view(view, Id::CopySides, &copy.participants, &copy.draft.rules);
    let size = copy.draft.board.size();
    for (select, count) in [(Id::CopyColumns, size.width), (Id::CopyRows, size.height)] {
        let counts = (*SIDES.start() as u8..=*SIDES.end() as u8)
            .chain((usize::from(count) > *SIDES.end()).then_some(count));
        view.list(select, counts.map(|count| View::option(&count, count.into())));
        view.value(select, &count);
    }
}

fn is_size_doubtful(copy: &BoardCopy) -> bool {
    let reading = copy.sight.as_ref().and_then(|sight| sight.reading.as_ref());
    reading.is_some_and(|reading| reading.is_size_doubtful)
}

fn guidance(copy: &BoardCopy) -> Text {
    let size = copy.draft.board.size();
    let step = match &copy.sight {
        _ if !copy.doubts.is_empty() => "doubts",
        Some(_) => "compare",
        None if copy.is_empty() => "empty",
        None => "taps",
    };
    let check_size =
        is_size_doubtful(copy).then(|| say!("check-size", width = size.width, height = size.height));
    Text::sentences([check_size.into(), say!("copy-guidance", step = step)])
}

/// `disc` is whose disc stands before the label.
fn button(copy: &BoardCopy, action: CopyAction, label: Text, disc: Option<Player>) -> View {
    let mut button = View::default();
    button.flag(Target::Item, "data-main", action != CopyAction::StartAfresh);
    button.does(Target::Item, action);
    button.text(Slot::Name, label);
    match disc {
        Some(player) => paint(&mut button, Target::Item, &copy.participants, player),
        None => button.attribute(Target::Item, "data-mark", "0"),
    }
    button
}

/// What stands under the guidance, and the buttons that lead on.
fn next_step(copy: &BoardCopy) -> (Text, Vec<View>) {
    let plain = |action, label| button(copy, action, label, None);
    match &copy.outlook {
        _ if copy.is_empty() => {
            let you = copy.participants.you().unwrap_or(Player::First);
            let you_begin = plain(CopyAction::Begin(you), say!("i-begin"));
            (say!("who-begins"), vec![you_begin, plain(CopyAction::Begin(you.next(2)), say!("they-begin"))])
        }
        Outlook::Continues(continuation) => {
            let mut buttons = vec![plain(CopyAction::Continue, say!("continue"))];
            if !continuation.mended.is_empty() {
                buttons.push(plain(CopyAction::StartAfresh, say!("another-game")));
            }
            (continuation_words(continuation), buttons)
        }
        Outlook::Starts(games) => {
            let (state, buttons) = start(copy, games);
            (Text::sentences([copy.played.is_some().then(|| say!("is-another-game")).into(), state]), buttons)
        }
        Outlook::Faulty(faults) => {
            // A line is no fault in itself, so it is named only if nothing else is wrong.
            let name = |player: Player| copy.participants[player].name();
            let words = match faults.iter().position(|fault| !matches!(fault, Fault::Line(..))) {
                Some(first) => words::game::faults(&faults[first..=first], &name),
                None => say!("played-past-win"),
            };
            (words, Vec::new())
        }
    }
}

fn start(copy: &BoardCopy, games: &[Game]) -> (Text, Vec<View>) {
    let choice = |game: &Game| {
        let mover = game.position().mover();
        button(copy, CopyAction::Begin(mover), copy.participants[mover].name(), Some(mover))
    };
    match games {
        [first, _] if first.turn().is_some() => (say!("who-is-to-move"), games.iter().map(choice).collect()),
        [game, ..] => {
            let state = words::discs::diagram_state(game, Some(&copy.participants.colours()));
            (state, vec![button(copy, CopyAction::Begin(game.position().mover()), say!("start"), None)])
        }
        [] => (Text::Nothing, Vec::new()),
    }
}

fn continuation_words(continuation: &Continuation) -> Text {
    let added = continuation.added;
    let is_order_guessed = !continuation.guessed.is_empty();
    let mended = continuation.mended.len();
    Text::sentences([
        (mended > 0).then(|| say!("moves-mended", count = mended)).into(),
        (added > 0).then(|| say!("moves-added", count = added)).into(),
        (added + mended == 0).then(|| say!("nothing-new")).into(),
        is_order_guessed.then(|| say!("order-guessed")).into(),
    ])
}
