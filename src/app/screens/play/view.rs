//! What the page shows of the game being played.

use super::{Mode, Pace, Play, PlayAction, players, real, result};
use crate::ai::{Choice, Verdict};
use crate::app::context::Context;
use crate::app::online::Doubt;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::daily::Tier;
use crate::app::profile::participants::{Controller, isolated};
use crate::app::screens::parts::clock::whole_seconds;
use crate::app::screens::parts::moves;
use crate::app::screens::parts::panel::{self, Stress, Tools};
use crate::app::screens::screen::Screen;
use crate::game::{Forfeit, Move, Player, Rules};
use crate::words::{self, Text, say};

/// The clock's warning is spoken with this many seconds left, or with half of a shorter time.
const WARNING_SECONDS: u32 = 10;

pub(super) fn view(view: &mut View, play: &Play, cx: &Context) -> Tools {
    let game = play.game();
    let participants = &play.save.participants;
    players::view(view, play, cx);
    let of_real_game = real::task(play).map(|task| (panel::last_move_words(game, participants), task));
    match online_ending(play).or(of_real_game) {
        Some((detail, words)) => panel::view_status(view, detail, words, Stress::Plain),
        None => panel::view_game_status(view, game, participants),
    }
    moves::view(view, game, participants, |_| None, None);

    let mut advice = panel::advice_words(&play.turn, play.turn.answers.advice.as_ref(), game, participants);
    if play.mode == Mode::Real {
        advice = real::advice(play).unwrap_or(advice);
    } else if advice == Text::Nothing && play.awaits_person() && game.moves().is_empty() {
        advice = opening_words(game.rules(), cx);
    }
    if play.can_hurry() {
        advice = say!("still-proving", name = participants.name(game.position().mover()));
    }
    view.shown(Id::MoveNow, play.can_hurry());
    view.text(Id::Advice, advice);
    view.text(Id::ClockWarning, clock_warning(play));
    view.shown(Id::StartClock, play.is_clock_held && play.allowance().least().is_some());

    view.shown(Id::Behind, play.newer_copy(cx).is_some());

    let is_over = game.turn().is_none();
    view.shown(Id::Result, is_over);
    if is_over {
        result::view(view, play, cx);
    }
    view.text(Id::Tally, result::tally(play));
    view.text(Id::Stakes, result::stakes(&play.save));
    view.shown(
        Id::Welcome,
        game.moves().is_empty() && !is_over && play.mode == Mode::Local && !play.is_chosen,
    );
    view_dailies(view, cx);
    view.enabled(Id::Save, !game.moves().is_empty() || game.setup().is_some());
    let is_online = play.mode == Mode::Online;
    view.shown(Id::Online, is_online);
    view.shown(Id::OnlineActions, is_online);
    let is_real = play.mode == Mode::Real;
    view.shown(Id::Resign, !is_real && (!is_online || participants.you().is_some()));
    view.shown(Id::Restart, !is_online && !is_real);
    view.shown(Id::Save, !is_online);
    view.shown(Id::ReviewSoFar, !is_over && !is_online);
    view.enabled(Id::ReviewSoFar, !game.moves().is_empty());
    view.enabled(Id::Restart, !game.moves().is_empty());
    view.enabled(Id::Resign, play.resigner().is_some());
    let resign = match (is_online && !has_begun(play), play.turn.is_asked_to_confirm) {
        (false, false) => say!("resign"),
        (false, true) => say!("resign-really"),
        (true, false) => say!("leave-game"),
        (true, true) => say!("leave-game-really"),
    };
    view.text(Id::ResignLabel, resign);
    view.flag(Id::Resign, "data-danger", play.turn.is_asked_to_confirm);
    real::view(view, play, cx);
    view_link_offer(view, play);
    view_details(view, play, cx);
    let title = match play.save.title.as_str() {
        "" => panel::rules_words(game),
        title => say!("titled", title = isolated(title), rest = panel::rules_words(game)),
    };
    view.text(Id::Title, title);
    Tools {
        can_undo: play.undo_stop().is_some(),
        can_redo: play.redo_stop().is_some(),
        can_hint: play.awaits_person() && play.save.allows_help(),
        can_analyse: play.save.allows_help(),
        ..Tools::default()
    }
}

/// In place of a result that is not yet safe, or of a game that was left before it had begun.
fn online_ending(play: &Play) -> Option<(Text, Text)> {
    let game = play.game();
    let participants = &play.save.participants;
    if play.mode != Mode::Online || !game.is_at_end() {
        return None;
    }
    let words = match (play.remote.doubt, game.forfeit()) {
        (Some(Doubt::Unsent), _) => say!("last-move-unsent"),
        (Some(Doubt::Claimed), Some((loser, _))) => {
            let claimed = if game.is_broken_off() { say!("nobody-wins") } else { say!("you-have-claimed") };
            return Some((say!("claim-is-open", name = participants.name(loser)), claimed));
        }
        (None, Some((_, Forfeit::Resign))) if has_begun(play) => return None,
        (None, Some((leaver, Forfeit::Resign))) if participants.is_here(leaver) => say!("you-have-left"),
        (None, Some((leaver, Forfeit::Resign))) => say!("has-left", name = participants.name(leaver)),
        _ => return None,
    };
    Some((Text::Nothing, words))
}

/// Whether everyone has moved.
fn has_begun(play: &Play) -> bool {
    play.game().rules().seats().all(|seat| play.game().movers().contains(&seat))
}

fn view_dailies(view: &mut View, cx: &Context) {
    let progress = &cx.profile.progress;
    let today = cx.moment.today();
    for (tier, button) in Tier::BOTH.into_iter().zip([Id::EasyDaily, Id::HardDaily]) {
        let is_solved = progress.daily(tier).is_solved_on(today);
        view.flag(button, "data-solved", is_solved);
        view.description(button, if is_solved { say!("daily-solved") } else { say!("daily-open") });
    }
    let days = progress.days_in_a_row(today);
    view.text(Id::Streak, (days > 0).then(|| say!("days-in-a-row", days = days)));
}

/// What an empty board says: the variant's rule, or to a newcomer how to move.
fn opening_words(rules: &Rules, cx: &Context) -> Text {
    if rules.variant() != Rules::default().variant() {
        let summary = say!("variant-summary", variant = rules.about().key, connect = rules.connect());
        say!("variant-opening", variant = words::game::variant(rules.variant()), summary = summary)
    } else if cx.profile.settings.has_played {
        Text::Nothing
    } else {
        say!("first-advice")
    }
}

fn clock_warning(play: &Play) -> Option<Text> {
    let allowed = play.allowance().least()?;
    let threshold = WARNING_SECONDS.min(whole_seconds(allowed).div_ceil(2));
    let is_due = play.awaits_person() && play.turn.clock.seconds_left(allowed) <= threshold;
    is_due.then(|| say!("clock-warning", seconds = threshold))
}

/// These controls stay from one game of a series to the next.
pub(crate) fn view_watching(view: &mut View, play: &Play, is_in_view: bool) {
    let Mode::Watching { pace, games_left } = play.mode else {
        view.shown(Id::Watch, false);
        return;
    };
    let goes_on = play.game().turn().is_some() || games_left > 0;
    view.shown(Id::Watch, is_in_view);
    view.text(Id::Pause, if pace == Pace::Running { say!("pause") } else { say!("resume") });
    view.enabled(Id::Pause, goes_on);
    view.enabled(Id::Step, goes_on);
}

fn view_link_offer(view: &mut View, play: &Play) {
    let game = play.game();
    let participants = &play.save.participants;
    let needs_seat = play.needs_seat() && game.outcome().is_none();
    let ender = game.forfeit().map(|(loser, _)| loser).or(game.movers().last().copied());
    let offer = match game.turn() {
        _ if play.mode != Mode::ByLink || needs_seat || !game.is_at_end() => None,
        Some(next) if participants[next].controller == Controller::Away => {
            Some(say!("send-game", name = participants.name(next)))
        }
        None if ender.is_some_and(|ender| participants.is_here(ender)) => {
            Some(if game.forfeit().is_some() { say!("send-result") } else { say!("send-last-move") })
        }
        _ => None,
    };
    let is_by_link = play.mode == Mode::ByLink && game.outcome().is_none() && game.turn().is_some();
    view.shown(Id::SendMove, offer.is_some());
    view.text(Id::SendMove, offer);
    view.shown(Id::PlayHere, is_by_link);
    view.shown(Id::LeaveSeat, is_by_link && !needs_seat);
    let seat = |player: Player| {
        let mut button = View::default();
        paint(&mut button, Target::Item, participants, player);
        button.does(Target::Item, PlayAction::TakeSeat(participants[player].colour));
        button.text(Slot::Name, say!("i-am", name = participants.name(player)));
        button
    };
    view.shown(Id::SeatQuestion, needs_seat);
    view.list(Id::FreeSeats, if needs_seat { game.rules().seats().map(seat).collect() } else { Vec::new() });
}

fn view_details(view: &mut View, play: &Play, cx: &Context) {
    view.shown(Id::WatchOptions, matches!(play.mode, Mode::Watching { .. }));
    if cx.profile.settings.shows_details
        && let Some(choice) = &play.turn.answers.details
        && let Some((player, played)) = play.game().last_move()
    {
        view.shown(Id::Details, true);
        view_thoughts(view, choice, played, play.save.participants[player].full_name());
    } else {
        view.shown(Id::Details, false);
    }
}

/// What the computer with this `name` thought before it `played`.
fn view_thoughts(view: &mut View, choice: &Choice, played: Move, name: Text) {
    let Choice { depth, nodes, .. } = *choice;
    let millis = choice.millis as u32;
    let summary = match depth {
        0 if choice.is_best => say!("details-solved", name = name, nodes = nodes, millis = millis),
        0 => say!("details-plain", name = name, nodes = nodes, millis = millis),
        _ => say!("details-searched", name = name, depth = depth, nodes = nodes, millis = millis),
    };
    let value = |&(step, verdict): &(Move, Verdict)| {
        let worth = match verdict {
            Verdict::Proven(_) | Verdict::Bounded(_) => words::hints::verdict(verdict),
            Verdict::Estimated(chances) => say!("details-estimate", chances = format!("{chances:+}")),
        };
        let mut item = View::of_text(say!("details-value", notation = step.to_string(), worth = worth));
        item.flag(Target::Item, "data-best", step == played);
        item
    };
    let expects = choice.line.first() == Some(&played);
    let line: Vec<String> = choice.line.iter().map(|&step| step.to_string()).collect();
    view.text(Id::DetailsSummary, summary);
    view.list(Id::DetailsValues, choice.values.iter().map(value));
    view.text(Id::DetailsLine, expects.then(|| say!("details-line", line = Text::from(line.join(" ")))));
}
