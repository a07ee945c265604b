//! The end of a game: whether and how it counts, the record, and the score of a series.

use super::{Mode, Play, PlayAction};
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::input::actions::PageAction;
use crate::app::page::element::Id;
use crate::app::page::face::{Mood, face, own_face};
use crate::app::page::view::View;
use crate::app::page::widgets::record_words;
use crate::app::profile::save::{Help, Origin, Save};
use crate::app::profile::score::Score;
use crate::game::{Outcome, Rules};
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, play: &Play, cx: &Context) {
    let standing = &play.standing;
    let is_real = play.mode == Mode::Real;
    let mut sentences = if is_real { Vec::new() } else { help_words(play.save.help) };
    if let Some((opponent, record)) = standing.record {
        if !standing.is_counted {
            sentences.push(why_not_counted(&play.save, opponent));
        }
        sentences.push(record_words(opponent, record));
        sentences.extend(standing.rating.map(|step| say!("rating-now", rating = step.words())));
    }
    view.text(Id::ResultNote, Text::sentences(sentences));
    view.shown(Id::Prize, standing.prize.is_some());
    view.list(
        Id::PrizeFace,
        standing.prize.map(|hat| own_face(cx.profile.settings.face, Mood::Happy, Some(hat))),
    );
    let giver = standing.prize.map(|level| words::game::opponent(Opponent::Level(level)));
    view.text(Id::PrizeWords, giver.map(|giver| say!("hat-won", opponent = giver)));
    view.shown(Id::BackupOffer, standing.is_backup_due && !cx.is_lasting);
    let participants = &play.save.participants;
    let winner = play.game().outcome().and_then(Outcome::winner);
    let is_loss = participants.you().is_some_and(|you| winner.is_some_and(|winner| winner != you));
    let suggestion = standing.suggestion.map(Opponent::Level);
    view.shown(Id::ChangeLevel, suggestion.is_some());
    let leads_to_map = standing.is_on_path && !is_loss;
    let words = |next: Text| {
        if is_loss {
            say!("try-easier", opponent = next)
        } else if leads_to_map {
            say!("on-to", opponent = next)
        } else {
            say!("try-next", opponent = next)
        }
    };
    view.text(Id::ChangeLevelName, suggestion.map(words::game::opponent).map(words));
    if leads_to_map {
        view.does(Id::ChangeLevel, PageAction::Open("learn".into()));
    } else {
        view.does(Id::ChangeLevel, PlayAction::ChangeLevel);
    }
    view.list(Id::ChangeLevelFace, suggestion.map(|next| face(next, Mood::Calm)));
    view.shown(Id::Rematch, play.mode != Mode::Online || participants.you().is_some());
    let can_learn = is_loss && play.game().moves().len() > 1;
    view.shown(Id::Comfort, can_learn && participants.suit_a_beginner() && play.game().forfeit().is_none());
    // One step is the obvious one: after a loss the coach, and after a win the next rung.
    let main = match suggestion {
        _ if can_learn || is_real => Id::Review,
        Some(_) => Id::ChangeLevel,
        None => Id::Rematch,
    };
    for button in [Id::Review, Id::ChangeLevel, Id::Rematch] {
        view.flag(button, "data-main", button == main);
    }
}

fn help_words(help: Help) -> Vec<Text> {
    vec![
        (help.hints > 0).then(|| say!("with-hints", count = help.hints)).into(),
        (help.takebacks > 0).then(|| say!("with-takebacks", count = help.takebacks)).into(),
        help.was_studied.then(|| say!("with-analysis")).into(),
    ]
}

fn why_not_counted(save: &Save, opponent: Opponent) -> Text {
    if save.origin == Origin::Earlier {
        Text::Nothing
    } else if save.counts_as().is_some() {
        say!("uncounted-twice")
    } else {
        say!("uncounted", opponent = words::game::opponent(opponent))
    }
}

/// What a win would bring, wherever that is less than a player might think.
pub(super) fn stakes(save: &Save) -> Text {
    let Some((_, Opponent::Level(_))) = save.participants.duel() else { return Text::Nothing };
    if !save.is_under_way() || save.origin == Origin::Real {
        Text::Nothing
    } else if save.counts_as().is_none() {
        say!("stakes-none")
    } else if *save.game.rules() != Rules::default() || save.participants.suit_a_beginner() {
        Text::Nothing
    } else if !save.retry_of.is_empty() {
        say!("stakes-second-try")
    } else {
        (!save.has_had_help()).then(|| say!("stakes")).into()
    }
}

pub(super) fn tally(play: &Play) -> Text {
    let score = &play.standing.score;
    let is_series = !play.save.after.is_empty() && *score != Score::default();
    if !is_series && play.games_left() == 0 {
        return Text::Nothing;
    }
    let mut wins = Vec::new();
    for player in play.save.participants.seating() {
        let count = score.wins_of(play.save.participants[player].colour);
        wins.push(say!("tally-wins", name = play.save.participants.name(player), wins = count));
    }
    say!("tally", wins = Text::List(wins), draws = score.draws, left = play.games_left())
}
