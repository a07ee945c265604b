//! `fourfall play`.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow, ensure};
use console::{Color, style};

use super::arguments::{opponent, random_seed};
use super::games;
use super::input::InputLines;
use super::interrupt;
use super::show::picture;
use crate::ai::opponent::HUMAN;
use crate::ai::{Blocking, Engine, Level, Opponent, THINKING_MILLIS, read_seats};
use crate::coach::Question;
use crate::game::{Game, Move, Outcome, Player};
use crate::notation::{self, read_move};
use crate::words::coach::Names;
use crate::words::english::spell;
use crate::words::{self, Text};

const HELP: &str = "Type a move, or h for a hint, u to undo, q to quit.";

#[derive(clap::Args, Debug)]
#[command(after_help = "\
A move is a column's number; p, a, w, x or b before it is a pop, an anvil, a wall, a double or a bomb.

Examples:
  fourfall play
  fourfall play --level hard --second v=popout
  fourfall play --friend
  fourfall play 'size=9x6&players=3&seats=human,easy,human'")]
pub(super) struct Options {
    /// The rules, or a game to go on with. Its `seats` say who plays
    #[arg(default_value = "pos=")]
    game: String,
    /// Who takes the other seats: rung1 to rung12, or a name such as hard [default: easy]
    #[arg(long, value_name = "NAME", value_parser = opponent)]
    level: Option<Opponent>,
    /// People take all seats
    #[arg(long, conflicts_with_all = ["level", "second"])]
    friend: bool,
    /// The computer makes the next move
    #[arg(long)]
    second: bool,
    /// Makes the computer's moves repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

struct TerminalGame {
    game: Game,
    /// `None` for a person.
    seats: Vec<Option<Opponent>>,
    engine: Engine,
    seed: u64,
}

fn disc(player: Player) -> String {
    let sign = ['X', 'O', 'A', 'B'][player.index()];
    let colour = [Color::Red, Color::Yellow, Color::Green, Color::Magenta][player.index()];
    style(sign).bold().fg(colour).to_string()
}

impl TerminalGame {
    fn new(options: &Options) -> Result<TerminalGame> {
        let readings = games::read(&options.game)?;
        let game = readings.usual.game;
        let mut seats = read_seats(&readings.fields, game.rules())?;
        if options.friend {
            seats.fill(None);
        } else if options.level.is_some() || options.second || !readings.fields.has("seats") {
            let level = options.level.unwrap_or(Opponent::Level(Level::Easy));
            level.check(game.rules())?;
            let mover = game.position().mover();
            seats.fill(Some(level));
            let person = if options.second { mover.next(game.rules().players()) } else { mover };
            seats[person.index()] = None;
        }
        ensure!(game.turn().is_some(), "the game is over before it starts");
        Ok(TerminalGame { game, seats, engine: Engine::default(), seed: random_seed(options.seed)? })
    }

    fn name(&self, player: Player) -> String {
        match self.seats[player.index()] {
            Some(opponent) => format!("{} ({})", disc(player), opponent.key()),
            None => disc(player),
        }
    }

    fn way_back(&self) -> String {
        let seats: Vec<String> =
            self.seats.iter().map(|seat| seat.map_or(HUMAN.into(), Opponent::key)).collect();
        format!("\nTo go on later: fourfall play '{}&seats={}'", notation::write(&self.game), seats.join(","))
    }

    /// The move that nobody needs to be asked for.
    fn automatic_move(&mut self, player: Player) -> Option<Move> {
        let position = self.game.position();
        if position.check(Move::PASS).is_ok() {
            return Some(Move::PASS);
        }
        let opponent = self.seats[player.index()]?;
        let seed = self.seed.wrapping_add(position.ply() as u64);
        let choice = Blocking::run(async |host| {
            self.engine.choose(position, opponent, seed, THINKING_MILLIS, host).await
        })?;
        Some(choice.step)
    }

    /// The top level's move, with the coach's reason for a win or a draw.
    fn hint(&mut self) -> Option<String> {
        let position = self.game.position();
        let top = Opponent::TOP;
        let choice =
            Blocking::run(async |host| self.engine.choose(position, top, 0, THINKING_MILLIS, host).await)?;
        let verdict = choice.verdict?;
        let question = Question { ply: position.ply() as u16, step: choice.step, is_own: true };
        let explanation = Blocking::run(async |host| self.engine.explain(position, question, host).await);
        let names = Names { rules: position.rules(), of: &|player| disc(player).into(), you: None };
        let reason = match explanation {
            Some(explanation) if verdict.leaning() >= 0 => words::explanation::describe(&explanation, names),
            _ => Text::Nothing,
        };
        let hint = format!("Play {}: it {}. {}", choice.step, verdict.in_words(), spell(&reason));
        Some(hint.trim_end().into())
    }

    fn play(&mut self, typed: &str) -> Result<()> {
        let step = read_move(typed, &self.game)?;
        Ok(self.game.play(step)?)
    }

    /// Goes back to the last choice that a person had.
    fn undo(&mut self) -> Result<()> {
        let is_persons = |&index: &usize| {
            self.seats[self.game.movers()[index].index()].is_none() && self.game.moves()[index] != Move::PASS
        };
        let last =
            (0..self.game.cursor()).rfind(is_persons).ok_or(anyhow!("there is no move to take back"))?;
        self.game = self.game.up_to(last);
        Ok(())
    }

    fn show(&self, out: &mut impl Write) -> io::Result<()> {
        let position = self.game.position();
        writeln!(out, "\n{}", picture(position.board(), &disc))?;
        let seats = || self.game.rules().seats();
        if seats().any(|player| position.points(player) > 0) {
            let points: Vec<String> =
                seats().map(|player| format!("{} {}", disc(player), position.points(player))).collect();
            writeln!(out, "Points: {}", points.join(", "))?;
        }
        match self.game.outcome() {
            Some(Outcome::Win(winner)) => writeln!(out, "{} wins.", self.name(winner)),
            Some(Outcome::Draw) => writeln!(out, "A draw."),
            None if position.rules().about().has_only_drops() => Ok(()),
            None => {
                let moves: Vec<String> = position.legal_moves().map(|step| step.to_string()).collect();
                writeln!(out, "Moves: {}", moves.join(" "))
            }
        }
    }

    /// Asks until the position has changed. Says whether the player goes on.
    fn ask(&mut self, player: Player, lines: &mut InputLines, out: &mut impl Write) -> Result<bool> {
        loop {
            write!(out, "{} to move: ", self.name(player))?;
            out.flush()?;
            let Some(line) = lines.next() else { return Ok(false) };
            let done = match line?.trim().to_lowercase().as_str() {
                "q" | "quit" | "exit" => return Ok(false),
                "u" | "undo" => self.undo(),
                "h" | "hint" => {
                    writeln!(out, "{}", self.hint().unwrap_or_default())?;
                    continue;
                }
                "" | "?" | "help" => {
                    writeln!(out, "{HELP}")?;
                    continue;
                }
                typed => self.play(typed),
            };
            match done {
                Ok(()) => return Ok(true),
                Err(error) => writeln!(out, "No: {error}.")?,
            }
        }
    }
}

pub(super) fn run(options: &Options) -> Result<()> {
    let mut terminal = TerminalGame::new(options)?;
    let mut lines = InputLines::new();
    // Not locked, since another thread prints at Ctrl+C.
    let mut out = io::stdout();
    let way_back = Arc::new(Mutex::new(terminal.way_back()));
    let shared = Arc::clone(&way_back);
    interrupt::before_ending(move || {
        writeln!(io::stdout(), "{}", shared.lock().unwrap_or_else(PoisonError::into_inner))
    })?;
    writeln!(out, "{HELP}")?;
    while let Some(player) = terminal.game.turn() {
        *way_back.lock().unwrap_or_else(PoisonError::into_inner) = terminal.way_back();
        if let Some(step) = terminal.automatic_move(player) {
            terminal.game.play(step)?;
            let what = if step == Move::PASS { "passes".into() } else { format!("plays {step}") };
            writeln!(out, "{} {what}.", terminal.name(player))?;
            continue;
        }
        terminal.show(&mut out)?;
        if !terminal.ask(player, &mut lines, &mut out)? {
            return Ok(writeln!(out, "{}", terminal.way_back())?);
        }
    }
    terminal.show(&mut out)?;
    Ok(writeln!(out, "To see what mattered: fourfall review '{}'", notation::write(&terminal.game))?)
}
