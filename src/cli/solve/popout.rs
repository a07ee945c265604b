//! Wins and losses in PopOut. The top level is asked for its move again and again, with ever more time, until its
//! verdict is proven.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{Cores, Options, Solution, Watch};
use crate::ai::exact::{Unsolvable, bitboard};
use crate::ai::{Blocking, Choice, Engine, Fate, Opponent, Verdict};
use crate::cli::games::Report;
use crate::cli::progress::in_order;
use crate::game::{Game, Move, Position};
use crate::notation;
use crate::solver::{Board, Score};

/// A drawn game would be searched without end.
const USUAL_LIMIT: Duration = Duration::from_secs(60);
const FIRST_MILLIS: f64 = 20.0;
/// Progress is shown between rounds, and each goes on from what the last one learnt.
const LONGEST_MILLIS: f64 = 60_000.0;

/// A move, and what is known of it.
struct Question {
    step: Move,
    after: Position,
    proof: Option<Verdict>,
    /// Its prospects by the last look, from -100 to 100.
    chances: i32,
}

impl Question {
    fn new(position: &Position, step: Move) -> Question {
        let mut after = position.clone();
        after.play_legal(step);
        let fate = after.outcome().map(|outcome| Fate::of_last_move(outcome, position.mover()));
        Question { step, after, proof: fate.map(Verdict::Proven), chances: 0 }
    }

    /// Looks for `millis`, and returns the nodes that that took.
    fn look(&mut self, engine: &mut Engine, millis: f64) -> u64 {
        let Some(choice) = top_choice(engine, &self.after, millis) else { return 0 };
        self.chances = -choice.verdict.map_or(0, Verdict::chances);
        self.proof = choice.verdict.and_then(Verdict::a_move_earlier);
        choice.nodes.into()
    }
}

fn top_choice(engine: &mut Engine, position: &Position, millis: f64) -> Option<Choice> {
    let top = Opponent::TOP;
    Blocking::run(async |host| engine.choose(position, top, 0, millis, host).await)
}

/// The prover looks for the mover's wins, so it finds some here that a look after each move would be slow to.
fn look_at_the_root(position: &Position, questions: &mut [Question]) -> u64 {
    let Some(choice) = top_choice(&mut Engine::default(), position, FIRST_MILLIS) else { return 0 };
    if let Some(Fate::Wins(_)) = choice.verdict.and_then(Verdict::fate)
        && let Some(question) = questions.iter_mut().find(|question| question.step == choice.step)
    {
        question.proof = choice.verdict;
    }
    choice.nodes.into()
}

/// The least and the most that the mover can get: 1, 0 or -1.
fn bounds(questions: &[Question]) -> (i32, i32) {
    let most = |unknown: i32| {
        questions.iter().map(|question| question.proof.map_or(unknown, Verdict::leaning)).max().unwrap_or(0)
    };
    (most(-1), most(1))
}

/// Works on the open questions in rounds, and returns the nodes that they took.
fn answer(questions: &mut [Question], options: &Options, cores: &Cores, watch: &mut Watch) -> Result<u64> {
    let mut engines: Vec<Engine> = Vec::new();
    let mut millis = FIRST_MILLIS;
    let mut nodes = 0;
    loop {
        let (lower, upper) = bounds(questions);
        let mut open: Vec<&mut Question> =
            questions.iter_mut().filter(|question| question.proof.is_none()).collect();
        if open.is_empty() || lower == upper && !options.all || nodes > 0 && watch.time_left().is_zero() {
            return Ok(nodes);
        }
        watch.show(&format!("the score is from {lower} to {upper}; {} moves are open", open.len()));
        engines.resize_with(cores.share().max(1), Engine::default);
        for engine in &mut engines {
            engine.guides.table_bytes = Some(options.table_mb.saturating_mul(1 << 20));
        }
        // One winning move settles the position, so the likeliest gets the most time.
        open.sort_by_key(|question| -question.chances);
        let watch = &*watch;
        let look = |engine: &mut Engine, (place, question): (usize, &mut Question)| {
            let millis = if options.all { millis } else { millis / (place + 1) as f64 };
            question.look(engine, millis.min(watch.time_left().as_secs_f64() * 1000.0))
        };
        in_order(&mut engines, open.into_iter().enumerate(), look, |more| {
            nodes += more + 1;
            anyhow::Ok(())
        })?;
        millis = (2.0 * millis).min(LONGEST_MILLIS);
    }
}

/// The score of each column's drop and then of each pop, or `None` for one that is not legal.
/// `None` altogether if a move is not solved.
fn columns(questions: &[Question], width: u8) -> Option<Vec<Option<Score>>> {
    let mut scores = Vec::new();
    for step in (0..width).map(Move::drop).chain((0..width).map(Move::pop)) {
        match questions.iter().find(|question| question.step == step) {
            Some(question) => scores.push(Some(question.proof?.leaning())),
            None => scores.push(None),
        }
    }
    Some(scores)
}

pub(super) fn solve(game: &Game, options: &Options, cores: &Cores) -> Result<Solution> {
    let position = game.position();
    ensure!(Board::LENGTHS.contains(&game.rules().connect()), Unsolvable::Connect);
    ensure!(bitboard(position).is_some(), Unsolvable::Size);
    ensure!(position.turn().is_some(), Unsolvable::Over);
    let mut watch = Watch::start(options.seconds.or(Some(USUAL_LIMIT)));
    let mut questions: Vec<Question> =
        position.legal_moves().map(|step| Question::new(position, step)).collect();
    let nodes =
        look_at_the_root(position, &mut questions) + answer(&mut questions, options, cores, &mut watch)?;

    let (lower, upper) = bounds(&questions);
    let proven = questions.iter().filter_map(|question| Some((question.step, question.proof?)));
    let mut text = format!("{}: ", notation::write(game));
    let best = proven.max_by_key(|&(_, proof)| proof.rank()).filter(|_| lower == upper);
    let mut json = if let Some((step, proof)) = best {
        text += &format!("{lower}, player {} {}, by {step}", position.mover(), proof.in_words());
        json!({ "score": lower, "move": step.to_string(), "verdict": proof.in_words() })
    } else {
        text += &format!("not solved in time; the score is from {lower} to {upper}");
        json!({ "score": null, "lower": lower, "upper": upper })
    };
    if options.all {
        let mut moves = Vec::new();
        for Question { step, proof, .. } in &questions {
            let step = step.to_string();
            let score = proof.map(Verdict::leaning);
            let verdict = proof.map(Verdict::in_words);
            match proof {
                Some(proof) => {
                    text += &format!("\n  move {step}: {:>3}  {}", proof.leaning(), proof.in_words())
                }
                None => text += &format!("\n  move {step}: not solved"),
            }
            moves.push(json!({ "move": step, "score": score, "verdict": verdict }));
        }
        json["moves"] = Value::Array(moves);
    }
    json["micros"] = watch.stop().into();
    json["nodes"] = nodes.into();
    let scores = match best {
        None => None,
        Some(_) if options.all => columns(&questions, game.rules().size().width),
        Some(_) => Some(vec![Some(lower)]),
    };
    Ok(Solution { report: Report { json, text }, scores })
}
