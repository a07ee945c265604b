//! Players of a known strength, who are rungs of the ladder, use the page as it suggests.

use fastrand::Rng;

use super::results::{lose, win};
use super::tab::Tab;
use crate::ai::{Blocking, Engine, Level, Opponent};
use crate::app::screens::exercise::Stage;
use crate::game::Move;
use crate::worker::protocol::Task;

const STRENGTHS: [Level; 5] = [Level::Rung2, Level::Easy, Level::Moderate, Level::Medium, Level::Hard];

struct Model {
    level: Level,
    engine: Engine,
    random: Rng,
    tab: Tab,
}

impl Model {
    fn new(level: Level, seed: u64) -> Model {
        Tab::reseed(seed);
        Model { level, engine: Engine::default(), random: Rng::with_seed(seed), tab: Tab::new() }
    }

    fn choose(&mut self) -> Move {
        let position = self.tab.app.screens.game().unwrap().position();
        let opponent = Opponent::Level(self.level);
        let seed = self.random.u64(..);
        Blocking::run(async |host| self.engine.choose(position, opponent, seed, 0.0, host).await)
            .unwrap()
            .step
    }

    fn rating_after(mut self, games: usize) -> u16 {
        let history = |tab: &Tab| tab.app.cx.profile.ladder_rating();
        for game in 0..games {
            let mut seats = ["human".to_owned(), history(&self.tab).equal_rung().key()];
            seats.rotate_left(game % 2);
            self.tab.open(&format!("seats={}", seats.join(",")));
            while self.tab.app.screens.play.game().turn().is_some() {
                if self.tab.request.as_ref().is_some_and(|request| matches!(request.task, Task::Move { .. }))
                {
                    self.tab.think();
                } else {
                    let step = self.choose();
                    self.tab.play(step);
                }
            }
        }
        assert_eq!(history(&self.tab).steps.len(), games);
        history(&self.tab).now().shown()
    }

    fn solves_next(&mut self) -> bool {
        self.tab.act("open=puzzles rated");
        loop {
            match self.tab.exercise().stage {
                Stage::Asking => {
                    let step = self.choose();
                    self.tab.play(step);
                }
                Stage::Solved => return true,
                Stage::Wrong => return false,
                _ => _ = self.tab.think(),
            }
        }
    }

    /// In percent, of `count` puzzles after the first 20.
    fn share_solved(mut self, count: usize) -> usize {
        self.tab.act("open=puzzles").load_library();
        let results: Vec<bool> = (0..20 + count).map(|_| self.solves_next()).collect();
        100 * results[20..].iter().filter(|&&is_solved| is_solved).count() / count
    }
}

/// Sorted.
fn ratings(level: Level, players: u64) -> Vec<u16> {
    let mut ratings: Vec<u16> = (0..players).map(|seed| Model::new(level, seed).rating_after(30)).collect();
    ratings.sort();
    ratings
}

#[test]
fn help_takes_a_win_out_of_the_rating_but_not_a_loss() {
    let mut tab = Tab::at("seats=human,easy");
    let rating = |tab: &Tab| tab.app.cx.profile.ladder_rating().now().shown();
    assert_eq!(rating(win(tab.click("4").computer_plays(4).act("hint"))), 600);
    assert_eq!(rating(lose(tab.open("seats=human,easy").click("4").computer_plays(4).act("hint"))), 399);
}

#[test]
fn a_rating_is_out_of_sight_until_it_has_settled_and_against_the_gentle() {
    let mut tab = Tab::new();
    lose(tab.open("seats=human,medium")).omits("result-note", "rating");
    assert_eq!(tab.act("open=learn tab=progress").items("charts", "number")[0], "");
    assert_eq!(tab.act("open=new").items("ladder", "number")[0], "");
    for _ in 0..10 {
        lose(win(tab.open("seats=human,medium")).open("seats=human,medium"));
    }
    tab.says("result-note", "Your rating: 1");
    assert_eq!(tab.act("open=new").items("ladder", "number")[0], "Rated 200");
    lose(tab.open("seats=human,easy")).omits("result-note", "rating");
}

#[test]
fn thirty_games_put_players_in_order_and_near_their_strength() {
    let levels = &STRENGTHS[..4];
    let medians: Vec<u16> = levels.iter().map(|&level| ratings(level, 3)[1]).collect();
    assert!(medians.is_sorted(), "{medians:?}");
    for (level, median) in levels.iter().zip(&medians) {
        assert!(level.rating().abs_diff(*median) <= 150, "{medians:?}");
    }
}

#[test]
fn a_weak_and_a_strong_player_both_solve_most_of_their_puzzles() {
    for level in [Level::Easy, Level::Medium] {
        let share = Model::new(level, 0).share_solved(60);
        assert!((60..=85).contains(&share), "{level:?} solves {share}%");
    }
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_modelled_players() {
    for level in STRENGTHS {
        let ratings = ratings(level, 11);
        let shares: Vec<usize> = (0..5).map(|seed| Model::new(level, seed).share_solved(100)).collect();
        println!("{level:?} at {}: median {} of {ratings:?}; solves {shares:?}%", level.rating(), ratings[5]);
    }
}
