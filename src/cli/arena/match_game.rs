//! One game of a match.

use std::fmt;
use std::time::Instant;

use fastrand::Rng;

use super::bot::{Bot, Failure, Terms};
use crate::ai::arena::{Effort, computer_move};
use crate::ai::{Engine, Opponent};
use crate::cli::arguments::{opponent, shown};
use crate::game::{Forfeit, Game, Player};
use crate::notation::{self, Fields};

const RUN: &str = "run:";
/// As in game text.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug)]
pub(super) enum Contestant {
    Computer(Opponent),
    /// A command for the shell.
    Bot(String),
}

impl Contestant {
    /// Two versions of a bot usually differ at the end.
    fn short_name(&self) -> String {
        let letters: Vec<char> = self.to_string().chars().collect();
        letters[letters.len().saturating_sub(LONGEST_NAME)..].iter().collect()
    }

    pub fn parse(typed: &str) -> Result<Contestant, String> {
        match typed.strip_prefix(RUN) {
            Some(command) if command.trim().is_empty() => Err(format!("give a command after {RUN}")),
            Some(command) => Ok(Contestant::Bot(command.into())),
            None => {
                opponent(typed).map(Contestant::Computer).map_err(|usual| format!("{usual}, or {RUN}COMMAND"))
            }
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Contestant::Computer(opponent) => f.pad(&opponent.key()),
            Contestant::Bot(command) => f.pad(&format!("{RUN}{}", shown(command))),
        }
    }
}

/// The time for a move.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub top_level_millis: f64,
    pub bot: Terms,
}

/// What one thread keeps from game to game.
pub(super) struct Players {
    pub engine: Engine,
    pub idle_bots: Vec<Bot>,
}

impl Players {
    fn bot(&mut self, command: &str) -> Result<Bot, Failure> {
        match self.idle_bots.iter().position(|bot| bot.command == command) {
            Some(index) => Ok(self.idle_bots.swap_remove(index)),
            None => Bot::start(command),
        }
    }
}

pub(super) struct MatchGame<'a> {
    pub game: Game,
    pub seats: Vec<&'a Contestant>,
    pub efforts: Vec<Effort>,
    pub failure: Option<(Player, Failure)>,
}

impl<'a> MatchGame<'a> {
    pub fn play(
        players: &mut Players,
        game: Game,
        seats: Vec<&'a Contestant>,
        seed: u64,
        limits: Limits,
    ) -> MatchGame<'a> {
        let mut played =
            MatchGame { game, efforts: vec![Effort::default(); seats.len()], seats, failure: None };
        let mut bots: Vec<Option<Bot>> = played.seats.iter().map(|_seat| None).collect();
        if let Err(failure) = played.play_out(players, &mut bots, seed, limits) {
            let player = played.game.position().mover();
            let how = if matches!(failure, Failure::Slow(_)) { Forfeit::Time } else { Forfeit::Resign };
            played.game.give_up(player, how);
            played.failure = Some((player, failure));
            // Its late answer would be taken for a move of the next game.
            bots[player.index()] = None;
        }
        if limits.bot.keeps_running {
            players.idle_bots.extend(bots.into_iter().flatten());
        }
        played
    }

    fn play_out(
        &mut self,
        players: &mut Players,
        bots: &mut [Option<Bot>],
        seed: u64,
        limits: Limits,
    ) -> Result<(), Failure> {
        let mut random = Rng::with_seed(seed);
        players.engine.forget();
        while let Some(seat) = self.game.turn().map(Player::index) {
            let start = Instant::now();
            let step = match self.seats[seat] {
                Contestant::Computer(opponent) => computer_move(
                    &mut players.engine,
                    &self.game,
                    *opponent,
                    &mut random,
                    limits.top_level_millis,
                ),
                Contestant::Bot(command) => {
                    let bot = match &mut bots[seat] {
                        Some(bot) => bot,
                        unstarted => unstarted.insert(players.bot(command)?),
                    };
                    Some(bot.ask(&self.game, limits.bot)?)
                }
            };
            let Some(step) = step else { break };
            self.efforts[seat].note(self.game.position(), step, start.elapsed().as_secs_f64() * 1000.0);
            self.game.play(step).expect("bots' moves are checked, and the computer's are legal");
        }
        Ok(())
    }

    /// A comment and a line of game text, which the other commands and the page's import read.
    pub fn record(&self, number: u64) -> String {
        let names: Vec<String> = self.seats.iter().map(|seat| seat.short_name()).collect();
        let mut fields = Fields::default();
        fields.add_all("names", &names);
        let mut heading = format!("Game {number}: {}", names.join(" against "));
        if let Some((player, failure)) = &self.failure {
            heading += &format!("; player {player} loses: {failure}");
        }
        format!("# {heading}\n{}&{fields}\n", notation::write(&self.game))
    }
}
