//! Chooses the first player's lines: a win against each of Quad's defences and most other play, with little to learn.
//!
//! The search keeps the cheapest lines that it knows of, guessing the cost of what it has not looked at. It looks at
//! what those lines still leave open, and chooses again, until they leave nothing open.

use std::collections::{BTreeMap, HashMap};

use super::answers::{Answer, Answers, Ending};
use super::replies::{Replies, Shares, going_to};
use super::{Key, key_of, sound_moves};
use crate::ai::Engine;
use crate::coach::making::proof::solver;
use crate::coach::motive::is_lost_at_once;
use crate::coach::repertoire::{Line, Sequel};
use crate::coach::rule::Rule;
use crate::coach::threats::forced_win_within;
use crate::game::{Cell, Game, Move, Position, Rules};
use crate::notation::moves_text;
use crate::solver::plan::marks;

/// A win by so many threats in a row is learnt as moves, and not as a plan.
const SHORT_TACTIC: usize = 3;
/// No plan is looked for before this ply: none is ever found.
const EARLIEST_PLAN: usize = 7;
/// What a marked cell costs, where a position costs 1.
const MARK_COST: f64 = 0.5;
/// A position that has not been looked at is guessed to cost this at ply 20, and `GROWTH` times more each move earlier.
const GUESS: f64 = 1.0;
const GROWTH: f64 = 1.45;

/// How a position with the learner to move is reached.
#[derive(Clone, Copy, Default)]
struct Reach {
    shares: Shares,
    /// Whether it must have an answer, however rare it is.
    is_needed: bool,
}

#[derive(Clone, Copy)]
enum Decision {
    LeaveOut,
    LookAt,
    /// By the key of the position after it.
    Play(Key),
}

struct Maker<'a> {
    engine: Engine,
    /// What it costs to leave all games without an answer.
    stake: f64,
    taught: &'a Answers,
    /// The positions that the learner's winning moves lead to.
    winning: HashMap<Key, Vec<Key>>,
    /// Of those, once they have been looked at.
    endings: HashMap<Key, Option<(Ending, u64)>>,
    replies: Replies,
}

/// The most useful first. What is `taught` already stays true. Another position is learnt for each one in `games` that
/// it brings to a known win.
pub(crate) fn lines(taught: &Answers, games: f64, report: &dyn Fn()) -> Vec<Line> {
    let mut maker = Maker {
        engine: Engine::default(),
        stake: games,
        taught,
        winning: HashMap::new(),
        endings: HashMap::new(),
        replies: Replies::default(),
    };
    loop {
        report();
        if let Some(answers) = maker.choose() {
            return maker.in_order(&answers);
        }
    }
}

impl Maker<'_> {
    /// The replies from the position with `key`, and how each is then reached.
    fn reached(&self, key: Key, ply: usize, reach: Reach) -> Vec<(Key, Reach)> {
        let mut reached = Vec::new();
        for &(next, chances) in self.replies.of(key) {
            let shares = reach.shares * chances;
            // The likeliest reply comes first. With it, every line goes on to its ending.
            let is_likeliest = reached.is_empty();
            let is_first_reply = ply == 1;
            let is_needed =
                shares.quad > 0.0 || is_likeliest || is_first_reply || self.taught.0.contains_key(&next);
            reached.push((next, Reach { shares, is_needed }));
        }
        reached
    }

    /// The least cost of the position with `key` and all that follows it.
    fn cheapest(&self, key: Key, ply: usize, reach: Reach) -> (f64, Decision) {
        let loss = if reach.is_needed { f64::INFINITY } else { self.stake * reach.shares.likelihood() };
        let mut best = (loss, Decision::LeaveOut);
        if loss <= 1.0 {
            return best;
        }
        let Some(winning) = self.winning.get(&key) else {
            let guess = 1.0 + GUESS * GROWTH.powf((20.0 - ply as f64) / 2.0);
            return if guess < loss { (guess, Decision::LookAt) } else { best };
        };
        for &next in winning {
            let mut cost = 1.0;
            match self.endings.get(&next) {
                Some(Some((Ending::Rule(rule), _))) => {
                    cost += MARK_COST * (rule.stars.len() + rule.barred.len()) as f64
                }
                Some(None) => {
                    for (reply, reach) in self.reached(next, ply + 1, reach) {
                        cost += self.cheapest(reply, ply + 2, reach).0;
                    }
                }
                Some(Some((Ending::Threats, _))) | None => {}
            }
            if cost < best.0 {
                best = (cost, Decision::Play(next));
            }
        }
        best
    }

    /// The cheapest answers, unless they led to something that had first to be looked at.
    fn choose(&mut self) -> Option<Answers> {
        let start = Game::new(Rules::default());
        let mut level = BTreeMap::from([(
            key_of(start.position()),
            (start, Reach { shares: Shares::ALL, is_needed: true }),
        )]);
        let mut answers = Answers::default();
        let mut is_complete = true;
        while !level.is_empty() {
            for (key, (before, reach)) in std::mem::take(&mut level) {
                let next = match self.cheapest(key, before.cursor(), reach).1 {
                    Decision::LeaveOut => continue,
                    Decision::LookAt => {
                        self.find_winning_moves(before.position());
                        is_complete = false;
                        continue;
                    }
                    Decision::Play(next) => next,
                };
                let game = going_to(&before, next);
                let Some(ending) = self.endings.get(&next) else {
                    self.look_at(&game);
                    is_complete = false;
                    continue;
                };
                answers.0.insert(key, Answer { key: next, ending: ending.clone() });
                for (reply, reach) in self.reached(next, game.cursor(), reach) {
                    let (_, all) =
                        level.entry(reply).or_insert_with(|| (going_to(&game, reply), Reach::default()));
                    all.shares = all.shares + reach.shares;
                    all.is_needed |= reach.is_needed;
                }
            }
        }
        is_complete.then_some(answers)
    }

    fn find_winning_moves(&mut self, position: &Position) {
        let key = key_of(position);
        let all: Vec<Move> = position.legal_moves().collect();
        let moves = if let Some((step, _)) = self.taught.answer(position) {
            vec![step]
        } else if let Some(tactic) = forced_win_within(&mut position.clone(), &all, SHORT_TACTIC) {
            vec![tactic[0]]
        } else {
            sound_moves(&mut self.engine, position).unwrap_or_default()
        };
        self.winning.insert(key, moves.into_iter().map(|step| key_of(&position.with_move(step))).collect());
    }

    /// At the learner's move that `game` ends with.
    fn look_at(&mut self, game: &Game) {
        let ending = self.ending(game);
        if ending.is_none() {
            self.replies.study(&mut self.engine, game);
        }
        self.endings.insert(key_of(game.position()), ending.map(|ending| (ending, game.position().hash())));
    }

    fn ending(&mut self, game: &Game) -> Option<Ending> {
        let (_, step) = game.last_move()?;
        let mut before = game.position().before();
        if is_lost_at_once(game.position()) {
            return Some(Ending::Threats);
        }
        let is_tactic = forced_win_within(&mut before, &[step], SHORT_TACTIC).is_some();
        let position = game.position();
        let has_taught_reply = position
            .legal_moves()
            .any(|reply| self.taught.0.contains_key(&key_of(&position.with_move(reply))));
        let is_taught_further = has_taught_reply && !self.taught.ends(&before);
        if is_tactic || is_taught_further || game.cursor() < EARLIEST_PLAN {
            return None;
        }
        let (solver, board) = solver(&mut self.engine, position)?;
        Some(Ending::Rule(Rule::of_marks(position, &marks::find(solver, &board)?)))
    }

    /// Every way from `before` to an ending.
    fn collect_games(&self, answers: &Answers, before: &Game, games: &mut Vec<Game>) {
        let Some(answer) = answers.0.get(&key_of(before.position())) else { return };
        let game = going_to(before, answer.key);
        match &answer.ending {
            // A rule is stated the way round that it was proven.
            Some((_, hash)) if *hash != game.position().hash() => games.extend(game.mirrored()),
            Some(_) => games.push(game),
            None => {
                for &(reply, _) in self.replies.of(answer.key) {
                    self.collect_games(answers, &going_to(&game, reply), games);
                }
            }
        }
    }

    /// Each next line is the one that covers most for each new position in it.
    fn in_order(&mut self, answers: &Answers) -> Vec<Line> {
        let mut games = Vec::new();
        self.collect_games(answers, &Game::new(Rules::default()), &mut games);
        let mut known = Answers::default();
        let mut lines = Vec::new();
        while known.positions() < answers.positions() {
            let covered = self.replies.covered(&mut self.engine, &known).worth();
            let mut candidates = Vec::new();
            for game in &games {
                let more = with_game(&known, game, answers);
                let new = more.positions() - known.positions();
                if new > 0 {
                    let gain = self.replies.covered(&mut self.engine, &more).worth() - covered;
                    candidates.push((gain / new as f64, game, more));
                }
            }
            let best = candidates.into_iter().max_by(|(one, ..), (other, ..)| one.total_cmp(other));
            let Some((_, game, more)) = best else { break };
            let sequel = match &self.endings[&key_of(game.position())] {
                Some((Ending::Rule(rule), _)) => Sequel::Rule(rule.clone()),
                _ => Sequel::Open,
            };
            let gain = self.replies.gain(&mut self.engine, &known, &more);
            lines.push(Line { moves: moves_text(game.moves(), 7), sequel, gain });
            known = more;
        }
        lines
    }
}

impl Rule {
    pub(crate) fn of_marks(position: &Position, found: &marks::MarkedRule) -> Rule {
        let cells =
            |places: &[(u8, u8)]| places.iter().map(|&(column, row)| Cell::new(column, row)).collect();
        let plain = Rule::with_even_columns(position, found.rule.even_columns, found.rule.spare);
        Rule { stars: cells(&found.stars), barred: cells(&found.barred), ..plain }
    }
}

/// `known`, with those of `answers` that are played in `game`.
fn with_game(known: &Answers, game: &Game, answers: &Answers) -> Answers {
    let mut more = known.clone();
    for ply in (0..game.cursor()).step_by(2) {
        let key = key_of(game.up_to(ply).position());
        more.0.extend(answers.0.get(&key).map(|answer| (key, answer.clone())));
    }
    more
}
