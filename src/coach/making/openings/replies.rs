//! How Quad, Bruno and Ember answer the first player, and how much of their play some lines cover.

use std::collections::HashMap;
use std::ops::{Add, Mul};

use super::answers::Answers;
use super::{Key, key_of, move_to};
use crate::ai::{Engine, Level};
use crate::coach::making::move_of;
use crate::coach::making::proof::verdicts;
use crate::coach::repertoire::Coverage;
use crate::game::{Game, Move, Position, Rules};

/// How often each is asked in a position.
const BRUNO_SAMPLES: u32 = 50;
const EMBER_SAMPLES: u32 = 100;

/// A share of each one's games. Ember stands for people.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shares {
    pub quad: f64,
    pub bruno: f64,
    pub ember: f64,
}

impl Shares {
    pub const ALL: Shares = Shares { quad: 1.0, bruno: 1.0, ember: 1.0 };

    /// As one figure, up to 1. The two that are to be beaten count double.
    pub fn likelihood(self) -> f64 {
        (2.0 * self.quad + 2.0 * self.bruno + self.ember) / 5.0
    }

    /// To someone who is learning to beat Quad.
    pub fn worth(self) -> f64 {
        8.0 * self.quad + 2.0 * self.bruno + self.ember
    }
}

impl Add for Shares {
    type Output = Shares;

    fn add(self, other: Shares) -> Shares {
        Shares {
            quad: self.quad + other.quad,
            bruno: self.bruno + other.bruno,
            ember: self.ember + other.ember,
        }
    }
}

impl Mul for Shares {
    type Output = Shares;

    fn mul(self, other: Shares) -> Shares {
        Shares {
            quad: self.quad * other.quad,
            bruno: self.bruno * other.bruno,
            ember: self.ember * other.ember,
        }
    }
}

/// For each position with the second player to move: the positions that it leads to, and their chances.
#[derive(Default)]
pub(crate) struct Replies(HashMap<Key, Vec<(Key, Shares)>>);

impl Replies {
    /// Empty until the position has been studied.
    pub(super) fn of(&self, key: Key) -> &[(Key, Shares)] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub(super) fn study(&mut self, engine: &mut Engine, game: &Game) {
        let key = key_of(game.position());
        if self.0.contains_key(&key) {
            return;
        }
        // Whichever way round the position came up, the same one is sampled.
        let mirrored = game.mirrored().filter(|mirrored| mirrored.position().hash() < game.position().hash());
        let position = mirrored.as_ref().unwrap_or(game).position();
        let quad = longest_defences(engine, position);
        let bruno = sample(engine, Level::Hard, position, BRUNO_SAMPLES);
        let ember = sample(engine, Level::Medium, position, EMBER_SAMPLES);
        let mut replies: Vec<(Key, Shares)> = Vec::new();
        for step in position.legal_moves() {
            let chances = Shares {
                quad: share_of(step, &quad),
                bruno: share_of(step, &bruno),
                ember: share_of(step, &ember),
            };
            let next = key_of(&position.with_move(step));
            match replies.iter_mut().find(|(known, _)| *known == next) {
                Some((_, known)) => *known = *known + chances,
                None => replies.push((next, chances)),
            }
        }
        replies.sort_by(|(_, one), (_, other)| other.likelihood().total_cmp(&one.likelihood()));
        self.0.insert(key, replies);
    }

    /// The shares of the games that `answers` bring to an ending.
    pub(super) fn covered(&mut self, engine: &mut Engine, answers: &Answers) -> Shares {
        self.covered_after(engine, answers, &Game::new(Rules::default()))
    }

    fn covered_after(&mut self, engine: &mut Engine, answers: &Answers, before: &Game) -> Shares {
        let Some(answer) = answers.0.get(&key_of(before.position())) else { return Shares::default() };
        if answer.ending.is_some() {
            return Shares::ALL;
        }
        let game = going_to(before, answer.key);
        self.study(engine, &game);
        let mut covered = Shares::default();
        for (key, chances) in self.of(answer.key).to_vec() {
            if answers.0.contains_key(&key) {
                covered = covered + chances * self.covered_after(engine, answers, &going_to(&game, key));
            }
        }
        covered
    }

    /// What `more` answers cover that the `earlier` ones did not.
    pub fn gain(&mut self, engine: &mut Engine, earlier: &Answers, more: &Answers) -> Coverage {
        let before = self.covered(engine, earlier);
        let now = self.covered(engine, more);
        let thousandths = |share: f64| (1000.0 * share).round() as u16;
        Coverage {
            quad: thousandths(now.quad).saturating_sub(thousandths(before.quad)),
            bruno: thousandths(now.bruno).saturating_sub(thousandths(before.bruno)),
        }
    }
}

/// `game` with the move that leads to the position with `key`.
pub(super) fn going_to(game: &Game, key: Key) -> Game {
    let mut game = game.clone();
    if let Some(step) = move_to(game.position(), key) {
        let _ = game.play(step);
    }
    game
}

fn longest_defences(engine: &mut Engine, position: &Position) -> Vec<Move> {
    let verdicts = verdicts(engine, position).unwrap_or_default();
    verdicts.iter().filter(|(_, verdict)| *verdict == verdicts[0].1).map(|&(step, _)| step).collect()
}

pub(super) fn share_of(step: Move, moves: &[Move]) -> f64 {
    moves.iter().filter(|&&made| made == step).count() as f64 / moves.len() as f64
}

pub(super) fn sample(engine: &mut Engine, level: Level, position: &Position, count: u32) -> Vec<Move> {
    (0..count).filter_map(|seed| move_of(engine, level, position, seed.into())).collect()
}
