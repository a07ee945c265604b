//! `fourfall arena`.

use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::json;
use strum::VariantArray;

use super::choose::opponent;
use super::progress::{Threads, bar, in_order};
use crate::ai::arena::{Effort, Tally, opening, play_out, ratings};
use crate::ai::style::Style;
use crate::ai::{Engine, Opponent, THINKING_MILLIS};
use crate::game::{Game, Player};
use crate::notation;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Each opening is played once with the first opponent in each seat; the second takes all other seats.

Examples:
  fourfall arena hard medium --games 200
  fourfall arena random easy moderate medium hard --rules v=popout
  fourfall arena hard careful --rules 'players=3&size=8x6'")]
pub(super) struct Options {
    /// Two for a match, more for a round robin
    #[arg(required = true, num_args = 2.., value_name = "OPPONENT", value_parser = opponent)]
    opponents: Vec<Opponent>,
    /// The rules, or a position to start from, as game text
    #[arg(long, value_name = "GAME", default_value = "v=classic")]
    rules: String,
    /// Games in each match
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Random moves at the start of each game
    #[arg(long, value_name = "PLIES", default_value_t = 2)]
    opening: usize,
    /// Play the first opponent against each other one, and no more
    #[arg(long)]
    gauntlet: bool,
    /// The first opponent always moves first
    #[arg(long)]
    no_swap: bool,
    /// Unyielding's time for a move that it cannot prove
    #[arg(long, value_name = "MS", default_value_t = THINKING_MILLIS as u32)]
    clock: u32,
    /// Unyielding's nodes for such a move, which unlike the clock is repeatable
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Decides the openings and all choices among equal moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also say what share of each side's moves fits each style of play
    #[arg(long)]
    styles: bool,
    /// Print one JSON object a line: each match, then the ratings of a round robin
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let (start, opponents) = (notation::read(&options.rules)?, &options.opponents);
    ensure!(start.turn().is_some(), "the game is over before it starts");
    opponents.iter().try_for_each(|opponent| opponent.check(start.rules()))?;
    let firsts = 0..if options.gauntlet { 1 } else { opponents.len() };
    let pairs: Vec<(usize, usize)> =
        firsts.flat_map(|first| (first + 1..opponents.len()).map(move |second| (first, second))).collect();
    let progress = bar(pairs.len() * options.games as usize);
    let mut engines: Vec<Engine> = (0..options.threads.count()).map(|_| Engine::default()).collect();
    engines.iter_mut().for_each(|engine| engine.most_nodes = options.nodes);
    let mut matches = Vec::new();
    for (first, second) in pairs {
        let pair = [opponents[first], opponents[second]];
        let (tally, efforts) = play_match(&mut engines, &start, pair, options, || progress.inc(1))?;
        progress
            .suspend(|| writeln!(std::io::stdout(), "{}", describe(&start, pair, tally, efforts, options)))?;
        matches.push((first, second, tally));
    }
    progress.finish_and_clear();
    if opponents.len() > 2 && start.rules().players() == 2 {
        let mut rated: Vec<_> = opponents.iter().zip(ratings(opponents.len(), &matches)).collect();
        rated.sort_by(|left, right| right.1.0.total_cmp(&left.1.0));
        let objects: Vec<_> = rated.iter().map(|(who, (elo, margin))| json!({ "name": who.key(), "elo": elo.round(), "margin": margin.round() })).collect();
        let lines: String = rated
            .iter()
            .map(|(who, (elo, margin))| format!("\n{:<12}{elo:>6.0} ± {margin:.0}", who.key()))
            .collect();
        writeln!(
            std::io::stdout(),
            "{}",
            if options.json { json!({ "ratings": objects }).to_string() } else { lines }
        )?;
    }
    Ok(())
}

fn play_match(
    engines: &mut [Engine],
    start: &Game,
    pair: [Opponent; 2],
    options: &Options,
    on_game: impl Fn(),
) -> Result<(Tally, [Effort; 2])> {
    let rotation = if options.no_swap { 1 } else { u64::from(start.rules().players()) };
    let play = |engine: &mut Engine, number: u64| {
        let seed = |number: u64| fastrand::Rng::with_seed(options.seed).u64(..).wrapping_add(number);
        let seat = Player::ALL[(number % rotation) as usize];
        let seats: Vec<Opponent> =
            start.rules().seats().map(|player| pair[usize::from(player != seat)]).collect();
        let mut game = opening(start, options.opening, seed(number / rotation));
        let efforts = play_out(engine, &mut game, &seats, !seed(number), options.clock.into());
        (seat, game.outcome(), efforts)
    };
    let (mut tally, mut totals) = (Tally::default(), [Effort::default(); 2]);
    in_order(engines, 0..options.games.into(), play, |(seat, outcome, efforts)| {
        tally.add(outcome, seat);
        for (index, effort) in efforts.into_iter().enumerate() {
            let total = &mut totals[usize::from(index != seat.index())];
            total.habits.add(&effort.habits);
            total.millis += effort.millis;
        }
        on_game();
        anyhow::Ok(())
    })?;
    Ok((tally, totals))
}

fn describe(
    start: &Game,
    pair: [Opponent; 2],
    tally: Tally,
    efforts: [Effort; 2],
    options: &Options,
) -> String {
    let ([first, second], Tally { wins, draws, losses }) = (pair.map(Opponent::key), tally);
    let (score, (elo, margin)) = (tally.score(), tally.elo());
    let millis =
        efforts.map(|effort| (effort.millis / f64::from(effort.habits.moves.max(1)) * 100.0).round() / 100.0);
    let shares = |style: Style| efforts.map(|effort| (effort.habits.share(style) * 1000.0).round() / 1000.0);
    if options.json {
        let styles: serde_json::Map<_, _> =
            Style::VARIANTS.iter().map(|&style| (style.to_string(), json!(shares(style)))).collect();
        let object = json!({
            "rules": notation::write(start), "first": first, "second": second, "wins": wins, "draws": draws, "losses": losses,
            "score": score, "elo": elo.round(), "margin": margin.round(), "millis_a_move": millis, "styles": styles,
        });
        return object.to_string();
    }
    let (percent, [own, other]) = (score * 100.0, millis);
    let mut text = format!(
        "{first} against {second}: {wins} won, {draws} drawn, {losses} lost; {percent:.1}%, Elo {elo:+.0} ± {margin:.0}; {own} and {other} ms a move"
    );
    if options.styles {
        for &style in Style::VARIANTS {
            let [own, other] = shares(style).map(|share| share * 100.0);
            text += &format!("\n  {:<10}{own:>5.1}% and {other:.1}% of moves", style.to_string());
        }
    }
    text
}
