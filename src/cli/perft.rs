//! `fourfall perft`.

use anyhow::Result;
use serde_json::json;

use super::games::{Games, Report};
use crate::game::Position;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall perft --depth 7 v=popout")]
pub(super) struct Options {
    /// How many moves a sequence has
    #[arg(long, value_name = "N")]
    depth: u8,
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [()], |(), game| {
        let count = count(&mut game.position().clone(), options.depth);
        Ok(Report { json: json!({ "count": count }), text: count.to_string() })
    })
}

fn count(position: &mut Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => {
            let moves: Vec<_> = position.legal_moves().collect();
            moves.into_iter().map(|step| position.after(step, |after| count(after, depth - 1))).sum()
        }
    }
}
