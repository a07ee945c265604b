//! `fourfall move`.

use anyhow::{Context, Result};
use serde_json::json;

use super::arguments::{opponent, random_seed};
use super::games::{Games, Report};
use crate::ai::{Blocking, Engine, Opponent, THINKING_MILLIS, Verdict, solver_board};
use crate::solver::BookName;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall move --level hard --seed 7 4453")]
pub(super) struct Options {
    /// rung1 to rung12, among them easy, moderate, medium, hard, unyielding; or random, careful, grader, greedy, chain, averager2/4/6, minimax1..8
    #[arg(long, value_name = "NAME", default_value = "unyielding", value_parser = opponent)]
    level: Opponent,
    /// Chooses among equal moves [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Unyielding's time for a move that it cannot prove
    #[arg(long, value_name = "MS", default_value_t = THINKING_MILLIS as u32)]
    clock: u32,
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [Engine::default()], |engine, read| {
        let game = &read.usual.game;
        options.level.check(game.rules())?;
        // One seed must not mean one column in every position.
        let seed = random_seed(options.seed)? ^ game.position().hash();
        if options.seed.is_some() {
            engine.forget();
        }
        // Books are loaded here, so that they are no part of a move's time.
        if let Ok(board) = solver_board(game.position()) {
            BookName::all_for(&board).for_each(|name| drop(name.built_in()));
        }
        let choice = Blocking::run(async |host| {
            engine.choose(game.position(), options.level, seed, options.clock.into(), host).await
        });
        let choice = game.turn().and(choice).context("the game is over")?;
        let step = choice.step.to_string();
        let verdict = choice.verdict;
        let json = json!({
            "move": step, "proven": choice.is_best, "nodes": choice.nodes,
            "micros": (choice.millis * 1000.0) as u64, "verdict": verdict.as_ref().map(Verdict::to_string),
            "verdict_proven": verdict.and_then(Verdict::fate).is_some(), "depth": choice.depth,
            "verdict_is_bound": verdict.is_some_and(Verdict::is_bound),
        });
        let text = verdict.map_or(step.clone(), |verdict| format!("{step} ({})", verdict.in_words()));
        Ok(Report { json, text })
    })
}
