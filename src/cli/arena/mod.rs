//! `fourfall arena`.

mod bot;
#[cfg_attr(not(unix), path = "no_groups.rs")]
mod groups;
mod match_game;
mod rating;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde_json::{Value, json};
use strum::VariantArray;

use self::bot::Terms;
use self::match_game::{Contestant, Limits, MatchGame, Players};
use self::rating::LadderResults;
use super::progress::{Threads, bar, in_order, seconds};
use crate::ai::arena::{Effort, Tally, opening, ratings};
use crate::ai::style::Style;
use crate::ai::{Engine, Level, Opponent, THINKING_MILLIS};
use crate::game::{Game, Outcome, Player, Rules};
use crate::notation;

/// More of a match's failures than this are only counted.
const MOST_FAILURES: usize = 1000;
const OPENING_PLIES: usize = 2;
/// For a program that is kept running, since that is for one that is slow to start.
const TIME_TO_START: Duration = Duration::from_secs(60);

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Each opening is played once with the first opponent in each seat; the second takes all other seats.
An opponent run:COMMAND is your own program. For each move it reads a line, the object of `show --json`, and prints a move.

Examples:
  fourfall arena 'run:python3 bot.py' --games 20 --save games.txt
  fourfall arena hard medium --games 200
  fourfall arena random easy moderate medium hard --rules v=popout
  fourfall arena hard careful --rules 'players=3&size=8x6'")]
pub(super) struct Options {
    /// Two for a match, more for a round robin. One alone plays the whole ladder
    #[arg(required = true, value_name = "OPPONENT", value_parser = Contestant::parse)]
    opponents: Vec<Contestant>,
    /// The rules, or a position to start from, as game text
    #[arg(long, value_name = "GAME", default_value = "v=classic")]
    rules: String,
    /// Games in each match
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Random moves at the start of each game
    #[arg(long, value_name = "PLIES", default_value_t = OPENING_PLIES)]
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
    /// Your program's time for a move
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    seconds: Duration,
    /// Keep your program running from one game to the next
    #[arg(long)]
    keep_running: bool,
    /// More time for your program's first move, in which to start [default: 60 with --keep-running, and else 0]
    #[arg(long, value_name = "N", value_parser = seconds)]
    start_seconds: Option<Duration>,
    /// Write the games to this file, one a line
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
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

struct Arena<'a> {
    options: &'a Options,
    start: Game,
    players: Vec<Players>,
    progress: ProgressBar,
    file: Option<File>,
}

#[derive(Default)]
struct Match {
    /// The first opponent's.
    tally: Tally,
    efforts: [Effort; 2],
    /// The games that each side lost by failing to move.
    forfeits: [u32; 2],
    failures: Vec<Value>,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let start = notation::read(&options.rules)?;
    ensure!(start.turn().is_some(), "the game is over before it starts");
    let mut opponents = options.opponents.clone();
    let is_alone = opponents.len() == 1;
    if is_alone {
        opponents.extend(Level::ALL.iter().map(|&level| Contestant::Computer(Opponent::Level(level))));
    }
    for contestant in &opponents {
        if let Contestant::Computer(opponent) = contestant {
            opponent.check(start.rules())?;
        }
    }
    groups::end_all_when_interrupted()?;
    let mut pairs = Vec::new();
    let challengers = if options.gauntlet || is_alone { 1 } else { opponents.len() };
    for first in 0..challengers {
        pairs.extend((first + 1..opponents.len()).map(|second| (first, second)));
    }
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let players = |_| Players {
        engine: Engine { most_nodes: options.nodes, ..Engine::default() },
        idle_bots: Vec::new(),
    };
    let mut arena = Arena {
        options,
        start,
        players: (0..options.threads.count()).map(players).collect(),
        progress: bar(pairs.len() * options.games as usize),
        file: options.save.as_ref().map(create).transpose()?,
    };
    let mut matches = Vec::new();
    let mut ladder_results = vec![LadderResults::default(); opponents.len()];
    for (first, second) in pairs {
        let pair = [&opponents[first], &opponents[second]];
        let played = arena.play(pair)?;
        arena.progress.suspend(|| writeln!(io::stdout(), "{}", arena.describe(pair, &played)))?;
        for (side, contestant) in pair.into_iter().enumerate() {
            let has_moved = played.efforts[side].habits.moves > 0;
            ensure!(has_moved || played.forfeits[side] == 0, "{contestant} has not made a single move");
        }
        let reversed = Tally { wins: played.tally.losses, losses: played.tally.wins, ..played.tally };
        ladder_results[first].add(pair[1], played.tally, played.forfeits[0]);
        ladder_results[second].add(pair[0], reversed, played.forfeits[1]);
        matches.push((first, second, played.tally));
    }
    arena.progress.finish_and_clear();
    if opponents.len() > 2 && arena.start.rules().players() == 2 && !is_alone {
        writeln!(io::stdout(), "{}", describe_ratings(&opponents, &matches, options.json))?;
    }
    // The ladder's ratings hold only for games like those that they came from.
    let is_standard = notation::write(&arena.start) == notation::write(&Game::new(Rules::default()));
    let is_like_ladder = is_standard && !options.no_swap && options.opening <= OPENING_PLIES;
    for (index, (contestant, results)) in opponents.iter().zip(&ladder_results).enumerate() {
        let is_unrated = matches!(contestant, Contestant::Bot(_)) || is_alone && index == 0;
        if is_unrated
            && is_like_ladder
            && let Some(line) = results.describe(contestant, options.json)
        {
            writeln!(io::stdout(), "{line}")?;
        }
    }
    Ok(())
}

fn describe_ratings(opponents: &[Contestant], matches: &[(usize, usize, Tally)], is_json: bool) -> String {
    let mut rated: Vec<_> = opponents.iter().zip(ratings(opponents.len(), matches)).collect();
    rated.sort_by(|(_, (elo, _)), (_, (other_elo, _))| other_elo.total_cmp(elo));
    let mut objects = Vec::new();
    let mut lines = format!("\nElo, with {} at 0:", opponents[0]);
    let width = opponents.iter().map(|who| who.to_string().chars().count()).fold(12, usize::max);
    for (who, (elo, margin)) in rated {
        objects.push(json!({ "name": who.to_string(), "elo": elo.round(), "margin": margin.round() }));
        lines += &format!("\n{who:<width$}{elo:>6.0} ± {margin:.0}");
    }
    if is_json { json!({ "ratings": objects }).to_string() } else { lines }
}

impl Arena<'_> {
    fn play(&mut self, pair: [&Contestant; 2]) -> Result<Match> {
        let Arena { options, start, players, progress, file } = self;
        let rotation = if options.no_swap { 1 } else { u64::from(start.rules().players()) };
        let usual_start = if options.keep_running { TIME_TO_START } else { Duration::ZERO };
        let bot = Terms {
            a_move: options.seconds,
            to_start: options.start_seconds.unwrap_or(usual_start),
            keeps_running: options.keep_running,
        };
        let limits = Limits { top_level_millis: options.clock.into(), bot };
        let first_seed = fastrand::Rng::with_seed(options.seed).u64(..);
        let seed = |number: u64| first_seed.wrapping_add(number);
        let play = |players: &mut Players, number: u64| {
            let seat = Player::ALL[(number % rotation) as usize];
            let seats = start.rules().seats().map(|player| pair[usize::from(player != seat)]).collect();
            let game = opening(start, options.opening, seed(number / rotation));
            (number + 1, seat, MatchGame::play(players, game, seats, !seed(number), limits))
        };
        let mut played = Match::default();
        in_order(players, 0..options.games.into(), play, |(number, seat, finished)| {
            let mut outcome = finished.game.outcome();
            if let Some((player, failure)) = &finished.failure {
                let winner = if *player == seat { seat.next(start.rules().players()) } else { seat };
                outcome = Some(Outcome::Win(winner));
                played.forfeits[usize::from(*player != seat)] += 1;
                let name = finished.seats[player.index()].to_string();
                progress.suspend(|| writeln!(io::stderr(), "{name} loses game {number}: {failure}"))?;
                if played.failures.len() < MOST_FAILURES {
                    let reason = failure.to_string();
                    played.failures.push(json!({ "game": number, "name": name, "reason": reason }));
                }
            }
            played.tally.add(outcome, seat);
            for (index, effort) in finished.efforts.iter().enumerate() {
                let total = &mut played.efforts[usize::from(index != seat.index())];
                total.habits.add(&effort.habits);
                total.millis += effort.millis;
            }
            if let Some(file) = file {
                file.write_all(finished.record(number).as_bytes())?;
            }
            progress.inc(1);
            anyhow::Ok(())
        })?;
        Ok(played)
    }

    fn describe(&self, [first, second]: [&Contestant; 2], played: &Match) -> String {
        let Match { tally, efforts, forfeits, failures } = played;
        let Tally { wins, draws, losses } = tally;
        let (elo, margin) = tally.elo();
        let millis = efforts
            .map(|effort| (effort.millis / f64::from(effort.habits.moves.max(1)) * 100.0).round() / 100.0);
        let shares =
            |style: Style| efforts.map(|effort| (effort.habits.share(style) * 1000.0).round() / 1000.0);
        if self.options.json {
            let styles: serde_json::Map<_, _> =
                Style::VARIANTS.iter().map(|&style| (style.to_string(), json!(shares(style)))).collect();
            let object = json!({
                "rules": notation::write(&self.start), "first": first.to_string(), "second": second.to_string(),
                "wins": wins, "draws": draws, "losses": losses, "score": tally.score(), "elo": elo.round(),
                "margin": margin.round(), "millis_a_move": millis, "styles": styles, "failures": failures,
            });
            return object.to_string();
        }
        let percent = tally.score() * 100.0;
        let [own, other] = millis;
        let mut text = format!(
            "{first} against {second}: {wins} won, {draws} drawn, {losses} lost; {percent:.1}%, Elo {elo:+.0} ± {margin:.0}; {own} and {other} ms a move"
        );
        for (contestant, &count) in [first, second].into_iter().zip(forfeits) {
            if count > 0 {
                text += &format!("\n  {contestant} failed to move in {count} of these games");
            }
        }
        if self.options.styles {
            for &style in Style::VARIANTS {
                let [own, other] = shares(style).map(|share| share * 100.0);
                text += &format!("\n  {:<10}{own:>5.1}% and {other:.1}% of moves", style.to_string());
            }
        }
        text
    }
}
