//! `fourfall perft`.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::json;

use super::games::{Games, Report};
use super::progress::{Watch, seconds};
use crate::game::Position;

/// The clock is read after so many positions.
const SLICE: u64 = 1 << 14;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall perft --depth 7 v=popout")]
pub(super) struct Options {
    /// How many moves a sequence has
    #[arg(long, value_name = "N")]
    depth: u8,
    /// Give up on a game after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [()], |(), read| {
        let mut counter = Counter { count: 0, visits: 0, watch: Watch::start(options.seconds) };
        let counted = counter.visit(&mut read.usual.game.position().clone(), options.depth);
        counter.watch.stop();
        counted?;
        Ok(Report { json: json!({ "count": counter.count }), text: counter.count.to_string() })
    })
}

struct Counter {
    count: u64,
    visits: u64,
    watch: Watch,
}

impl Counter {
    fn visit(&mut self, position: &mut Position, depth: u8) -> Result<()> {
        self.visits += 1;
        if self.visits.is_multiple_of(SLICE) {
            ensure!(!self.watch.time_left().is_zero(), "not counted in time: there are over {}", self.count);
            self.watch.show(&format!("{} so far", self.count));
        }
        match depth {
            0 => self.count += 1,
            1 => self.count += position.legal_moves().count() as u64,
            _ => {
                for step in position.legal_moves().collect::<Vec<_>>() {
                    position.after(step, |after| self.visit(after, depth - 1))?;
                }
            }
        }
        Ok(())
    }
}
