//! The parts of the side panel that games and exercises share: player cards, status and move list.

use crate::ai::coach::{Mark, Review, move_phrase};
use crate::app::cast::Cast;
use crate::app::view::View;
use crate::game::{Change, Game, Goal, Kind, Outcome, Player};
use crate::notation::move_text;

/// A game of up to the first number of moves is listed whole, and a longer one by the second at a time.
const LISTED_MOVES: (usize, usize) = (200, 60);

/// `clock` is the seconds that the mover has left.
pub(super) fn view_players(view: &mut View, game: &Game, cast: &Cast, is_thinking: bool, clock: Option<u32>) {
    let (position, about) = (game.position(), game.rules().about());
    let card = |player: Player| {
        let (member, is_mover, mut card) =
            (cast.member(player), game.turn() == Some(player), View::default());
        let role = member.seat.map_or(if cast.people_count() == 1 { "You" } else { "" }.into(), |opponent| {
            opponent.to_string()
        });
        let points = match about.goal {
            Goal::FirstLine => String::new(),
            Goal::MostLines => position.points(player).to_string(),
            Goal::KeepDiscs(needed) => format!("{}/{needed}", position.points(player)),
        };
        let held = |kind: Kind| {
            View::of(|icon| {
                icon.attribute("icon", "href", &format!("#{}", kind.name())).attribute(
                    "",
                    "aria-label",
                    kind.name(),
                )
            })
        };
        let seconds = clock.filter(|_| is_mover);
        cast.paint(&mut card, "", player)
            .text("name", &cast.name(player))
            .text("role", &role)
            .text("points", &points);
        card.flag("", "data-turn", is_mover).flag("", "data-thinking", is_mover && is_thinking);
        card.flag("", "data-winner", game.is_at_end() && game.outcome() == Some(Outcome::Win(player)));
        card.text("clock", &seconds.map_or(String::new(), |seconds| format!("{seconds}s"))).flag(
            "clock",
            "data-low",
            seconds < Some(4),
        );
        card.list("hand", position.hand(player).iter().map(held));
        card
    };
    // In turn order from the same colour, so that each card stays in its place when another player starts.
    let mut order: Vec<Player> = game.rules().seats().collect();
    let first = order.iter().position(|&player| cast.mark(player) == 0);
    order.rotate_left(first.unwrap_or(0));
    view.list("players", order.into_iter().map(card));
}

/// What the last move was, as a sentence and a space.
pub(super) fn last_move_words(game: &Game, cast: &Cast) -> String {
    let Some((player, step)) = game.last_move() else { return String::new() };
    let (name, position) = (cast.name(player), game.position());
    let scored =
        position.last_changes().iter().any(|change| matches!(change, Change::Kept(_) | Change::Scored(..)));
    let points = if scored { format!(" and has {}", position.points(player)) } else { String::new() };
    match step.kind {
        Kind::Pass => format!("{name} passed. "),
        Kind::Pop => format!("{name} popped column {}{points}. ", step.column + 1),
        _ => format!("{name} played {}{points}. ", move_phrase(step)),
    }
}

/// The result, or whose turn it is and what that player must do.
pub(crate) fn state_words(game: &Game, cast: &Cast) -> String {
    let out_of_time =
        game.timed_out().map_or(String::new(), |loser| format!("{} ran out of time. ", cast.name(loser)));
    match (game.turn(), game.outcome().and_then(Outcome::winner)) {
        (None, Some(winner)) => format!("{out_of_time}{} wins!", cast.name(winner)),
        (None, None) => format!("{out_of_time}It’s a draw."),
        (Some(player), _) => {
            let prompt = game
                .position()
                .prompt()
                .filter(|_| cast.is_person(player))
                .map_or(String::new(), |prompt| format!(" {prompt}."));
            let is_you = cast.is_person(player) && cast.people_count() == 1;
            if is_you {
                format!("Your turn, {}.{prompt}", cast.name(player))
            } else {
                format!("{}’s turn.{prompt}", cast.name(player))
            }
        }
    }
}

fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "✓",
        Mark::Slower | Mark::Sooner => "~",
        Mark::GaveAwayWin | Mark::Doubtful => "?",
        Mark::Lost => "??",
        Mark::Fine => "",
    }
}

pub(super) fn view_moves(view: &mut View, game: &Game, cast: &Cast, review: Option<&Review>) {
    // The window moves in large steps, so that most moves change only its end.
    let (count, step) = (game.moves().len(), LISTED_MOVES.1 / 3);
    let first = (game.cursor() / step).saturating_sub(1) * step;
    let listed = if count <= LISTED_MOVES.0 { 0..count } else { first..count.min(first + LISTED_MOVES.1) };
    let item = |index: usize| {
        let (step, player, mut item) = (game.moves()[index], game.movers()[index], View::default());
        let mark = review.and_then(|review| review.0.get(index)).map(|entry| entry.mark());
        let said = mark.map_or(String::new(), |mark| format!(", {}", mark.words()));
        let name = format!(
            "Move {}: {}, {}{said}",
            index + 1,
            cast.name(player),
            move_phrase(step).replace("column", "in").replace("in in", "in")
        );
        let is_current = index + 1 == game.cursor();
        cast.paint(&mut item, "button", player).sends("button", index + 1).attribute(
            "button",
            "aria-label",
            &name,
        );
        item.text("number", &(index + 1).to_string())
            .text("move", &move_text(step))
            .text("mark", mark.map_or("", symbol));
        item.flag("button", "aria-current", is_current).attribute(
            "button",
            "tabindex",
            if is_current || game.cursor() + index == 0 { "0" } else { "-1" },
        );
        item.attribute("button", "data-grade", mark.map_or("", symbol));
        item
    };
    view.list("moves", listed.map(item));
}
