//! The `fourfall` command.

// `println!` panics when the reader has gone.
#![deny(clippy::print_stdout)]

mod arena;
mod arguments;
mod choose;
mod dataset;
mod games;
mod input;
#[cfg_attr(not(unix), path = "no_interrupt.rs")]
mod interrupt;
mod make;
mod perft;
mod play;
mod progress;
mod read_as;
mod review;
mod see;
mod show;
mod solve;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::shown;
use self::make::{book, openings, puzzles, scenes, train, tune_eval, tune_order};

const EXAMPLES: &str = "\
Examples:
  fourfall play --level medium
  fourfall show 4453
  fourfall see photo.jpg
  fourfall solve --all 4453
  fourfall solve --json < positions.txt
  fourfall move --level hard 'v=popout&pos=4453'
  fourfall review 44444352
  fourfall arena easy careful --games 200

A game is moves (4453), game text (v=popout&size=8x7&pos=44p4), a link or a grid.
The commands that make Fourfall's own data are book, puzzles, openings, train, tune-order, tune-eval and scenes.";

/// Play, solve and study Connect Four and its variants.
#[derive(Parser, Debug)]
#[command(name = "fourfall", version, after_help = EXAMPLES)]
enum Command {
    /// Play in the terminal, against an opponent or a friend
    Play(play::Options),
    /// Print a game's board, result and legal moves
    Show(show::Options),
    /// Read the board in a photo or a screenshot
    See(see::Options),
    /// Count the sequences of exactly N moves
    Perft(perft::Options),
    /// Ask an opponent for its move
    Move(choose::Options),
    /// Find who wins a position, and how soon
    Solve(solve::Options),
    /// Judge every move of a game
    Review(review::Options),
    /// Play matches between opponents, and rate them
    Arena(arena::Options),
    /// Write positions with their exact scores, to train an agent on
    Dataset(dataset::Options),
    /// Make or check an opening book
    #[command(subcommand, hide = true)]
    Book(book::Command),
    /// Make or check the puzzles and lessons
    #[command(subcommand, hide = true)]
    Puzzles(puzzles::Command),
    /// Make or check the opening lines that the page teaches
    #[command(subcommand, hide = true)]
    Openings(openings::Command),
    /// Teach the network by which the top level judges positions
    #[command(hide = true)]
    Train(train::Options),
    /// Fit the weights of the solver's move order, and print them
    #[command(hide = true)]
    TuneOrder(tune_order::Options),
    /// Fit the weights by which the levels judge positions, and print them
    #[command(hide = true)]
    TuneEval(tune_eval::Options),
    /// Make up pictures of boards, to train the networks that `see` uses
    #[command(hide = true)]
    Scenes(scenes::Options),
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Ends the process with the help, or with what is wrong, if the arguments name no command.
fn command() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        // The message quotes the arguments.
        let arguments = std::env::args_os().map(|argument| shown(&argument.to_string_lossy()));
        Command::try_parse_from(arguments).err().unwrap_or(error).exit()
    })
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match command() {
        Command::Play(options) => play::run(&options),
        Command::Show(options) => show::run(&options),
        Command::See(options) => see::run(&options),
        Command::Perft(options) => perft::run(&options),
        Command::Move(options) => choose::run(&options),
        Command::Solve(options) => solve::run(options),
        Command::Review(options) => review::run(&options),
        Command::Arena(options) => arena::run(&options),
        Command::Dataset(options) => dataset::run(&options),
        Command::Book(command) => book::run(command),
        Command::Puzzles(command) => puzzles::run(command),
        Command::Openings(command) => openings::run(command),
        Command::Train(options) => train::run(&options),
        Command::TuneOrder(options) => tune_order::run(&options),
        Command::TuneEval(options) => tune_eval::run(&options),
        Command::Scenes(options) => scenes::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as `head` does.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<games::SomeRefused>() => ExitCode::FAILURE,
        Err(error) => {
            let _ = writeln!(io::stderr(), "fourfall: {}", shown(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}
