//! `fourfall review`.

use anyhow::Result;
use serde_json::{Value, json};

use super::games::{Games, Report};
use crate::ai::coach::{Names, Review};
use crate::ai::{Blocking, Engine};
use crate::game::Game;
use crate::notation::{self, move_text};

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall review 4455667")]
pub(super) struct Options {
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [Engine::default()], |engine, game| {
        Ok(report(game, &Blocking::run(async |host| engine.review(game, host).await)))
    })
}

fn report(game: &Game, review: &Review) -> Report {
    let names = Names { rules: game.rules(), of: &|player| format!("Player {player}") };
    let (mut text, mut moves) = (String::new(), Vec::<Value>::new());
    for (number, entry) in (1..).zip(&review.0) {
        let (step, mark, comment) = (move_text(entry.played.0), entry.mark().words(), entry.comment(names));
        let outlook = names.outlook(entry.player, entry.played.1);
        text += format!("{number:>3}. player {}  {step:<3} {mark:<20} {outlook:<22} {comment}", entry.player)
            .trim_end();
        text += "\n";
        moves.push(json!({
            "move": step, "player": entry.player.number(), "mark": mark, "verdict": entry.played.1.to_string(),
            "best": move_text(entry.best.0), "best_verdict": entry.best.1.to_string(),
            "proven": entry.played.1.fate().and(entry.best.1.fate()).is_some(),
            "reason": entry.blame.as_ref().map(|blame| blame.sentence(entry.player, names)),
        }));
    }
    for player in game.rules().seats() {
        text += &review
            .accuracy(player)
            .map_or(String::new(), |accuracy| format!("Player {player}: {accuracy}% accuracy\n"));
    }
    let accuracy: Vec<Option<usize>> = game.rules().seats().map(|player| review.accuracy(player)).collect();
    let (summary, turning_point) = (review.summary(names), review.turning_point().map(|index| index + 1));
    Report {
        text: text + &summary,
        json: json!({
            "game": notation::write(game), "moves": moves, "accuracy": accuracy,
            "turning_point": turning_point, "summary": summary,
        }),
    }
}
