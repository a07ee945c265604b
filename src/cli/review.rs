//! `fourfall review`.

use anyhow::Result;
use serde_json::{Value, json};

use super::games::{Games, Report};
use crate::ai::{Blocking, Engine};
use crate::coach::review::{Mark, Review};
use crate::game::Game;
use crate::notation::{self, move_text};
use crate::words::coach::{self as say, Names};
use crate::words::english::spell;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall review 4455667")]
pub(super) struct Options {
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [Engine::default()], |engine, game| {
        Ok(report(game, &Blocking::run(async |host| engine.review(game, host, &|_| {}).await)))
    })
}

/// Scripts match on these, so they do not follow the catalogue.
fn mark_key(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "best",
        Mark::Slower => "wins more slowly",
        Mark::Sooner => "loses sooner",
        Mark::GaveAwayWin => "gave away the win",
        Mark::Lost => "lost the game",
        Mark::Fine => "looks fine",
        Mark::Doubtful => "looks like a mistake",
    }
}

fn report(game: &Game, review: &Review) -> Report {
    let names = Names { rules: game.rules(), of: &|player| format!("Player {player}").into() };
    let (mut text, mut moves) = (String::new(), Vec::<Value>::new());
    for (number, entry) in (1..).zip(&review.0) {
        let step = move_text(entry.played.0);
        let mark = mark_key(entry.mark());
        let comment = spell(&say::comment(entry, names));
        let outlook = spell(&say::outlook(entry.player, entry.played.1, names));
        text += format!("{number:>3}. player {}  {step:<3} {mark:<20} {outlook:<22} {comment}", entry.player)
            .trim_end();
        text += "\n";
        moves.push(json!({
            "move": step, "player": entry.player.number(), "mark": mark, "verdict": entry.played.1.to_string(),
            "best": move_text(entry.best.0), "best_verdict": entry.best.1.to_string(),
            "proven": entry.played.1.fate().and(entry.best.1.fate()).is_some(),
            "reason": entry.blame.as_ref().map(|blame| spell(&say::blame(blame, entry.player, names))),
        }));
    }
    for player in game.rules().seats() {
        text += &review
            .accuracy(player)
            .map_or(String::new(), |accuracy| format!("Player {player}: {accuracy}% accuracy\n"));
    }
    let accuracy: Vec<Option<usize>> = game.rules().seats().map(|player| review.accuracy(player)).collect();
    let summary = spell(&say::summary(review, names));
    let turning_point = review.turning_point().map(|index| index + 1);
    Report {
        text: text + &summary,
        json: json!({
            "game": notation::write(game), "moves": moves, "accuracy": accuracy,
            "turning_point": turning_point, "summary": summary,
        }),
    }
}
