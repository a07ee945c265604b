//! `fourfall show`.

use anyhow::Result;
use serde_json::json;

use super::games::{Games, Report};
use crate::game::{Game, Outcome};
use crate::notation::{self, move_text};

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall show 'v=popout&pos=4453p4'")]
pub(super) struct Options {
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [()], |(), game| Ok(show(game)))
}

fn show(game: &Game) -> Report {
    let (position, text) = (game.position(), notation::write(game));
    let rows = notation::rows(position.board());
    let legal: Vec<String> =
        position.legal_moves().filter(|_| game.turn().is_some()).map(move_text).collect();
    let points: Vec<u16> = game.rules().seats().map(|player| position.points(player)).collect();
    let (result, mut state) = match game.outcome() {
        Some(Outcome::Win(winner)) => (json!(winner.number()), format!("Player {winner} has won.")),
        Some(Outcome::Draw) => (json!("draw"), "A draw.".into()),
        None => (json!(null), format!("Player {} to move: {}", position.mover(), legal.join(" "))),
    };
    if points.iter().any(|&points| points > 0) {
        state += &format!("\nPoints: {points:?}");
    }
    let width = game.rules().size().width;
    let spacing = if width > 9 { 3 } else { 2 };
    let cell = |digit: u8| format!("{:>spacing$}", if digit == b'0' { '.' } else { digit.into() });
    let picture: String = rows.iter().map(|row| row.bytes().map(cell).collect::<String>() + "\n").collect();
    let numbers: String = (1..=width).map(|column| format!("{column:>spacing$}")).collect();
    Report {
        text: format!("{text}\n{picture}{}\n{numbers}\n{state}", "-".repeat(numbers.len() + 1)),
        json: json!({
            "game": text, "rows": rows, "turn": game.turn().map(|player| player.number()),
            "legal": legal, "result": result, "points": points,
        }),
    }
}
