//! Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Ratings are on the ladder's scale.

use std::f64::consts::PI;

use crate::ai::elo::{SCALE, expected_score};

/// How quickly the volatility may change.
const TAU: f64 = 0.5;
const TOLERANCE: f64 = 1e-6;
const MOST_STEPS: usize = 50;
/// With a larger deviation, a rating is shown as a guess.
const PROVISIONAL: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Encounter {
    pub against: f64,
    /// How uncertain `against` is.
    pub deviation: f64,
    /// 1 for a win, 0.5 for a draw.
    pub score: f64,
}

impl Rating {
    pub const NEW: Rating = Rating { value: 600.0, deviation: 350.0, volatility: 0.06 };

    pub fn shown(self) -> u16 {
        (self.value + 0.5) as u16
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL
    }

    /// After so many rating periods without a game. It is never less certain than a newcomer's.
    pub fn rested(self, periods: u16) -> Rating {
        if periods == 0 {
            return self;
        }
        let growth = f64::from(periods) * (SCALE * self.volatility).powi(2);
        let deviation = (self.deviation.powi(2) + growth).sqrt().min(Rating::NEW.deviation);
        Rating { deviation, ..self }
    }

    /// After one rating period with at least one game.
    pub fn after(self, encounters: &[Encounter]) -> Rating {
        let mut information = 0.0;
        let mut surplus = 0.0;
        for encounter in encounters {
            let weight = 1.0 / (1.0 + 3.0 * (encounter.deviation / SCALE / PI).powi(2)).sqrt();
            let expected = expected_score(weight * (self.value - encounter.against));
            information += weight * weight * expected * (1.0 - expected);
            surplus += weight * (encounter.score - expected);
        }
        let volatility = self.next_volatility(1.0 / information, surplus / information);
        let widened = (self.deviation / SCALE).powi(2) + volatility * volatility;
        let variance = 1.0 / (1.0 / widened + information);
        Rating {
            value: self.value + SCALE * variance * surplus,
            deviation: SCALE * variance.sqrt(),
            volatility,
        }
    }

    /// The paper's step 5: the root of `f`, by the Illinois method.
    fn next_volatility(self, variance: f64, improvement: f64) -> f64 {
        let spread = (self.deviation / SCALE).powi(2) + variance;
        let excess = improvement * improvement - spread;
        let start = 2.0 * self.volatility.ln();
        let f = |x: f64| {
            let square = x.exp();
            square * (excess - square) / (2.0 * (spread + square).powi(2)) - (x - start) / (TAU * TAU)
        };
        let mut old = start;
        let mut new = if excess > 0.0 { excess.ln() } else { start - TAU };
        while excess <= 0.0 && f(new) < 0.0 {
            new -= TAU;
        }
        let mut at_old = f(old);
        let mut at_new = f(new);
        for _ in 0..MOST_STEPS {
            if (new - old).abs() <= TOLERANCE {
                break;
            }
            let next = old + (old - new) * at_old / (at_new - at_old);
            let at_next = f(next);
            if at_next * at_new <= 0.0 {
                old = new;
                at_old = at_new;
            } else {
                at_old /= 2.0;
            }
            new = next;
            at_new = at_next;
        }
        (old / 2.0).exp()
    }
}

#[test]
fn it_gives_the_figures_of_the_papers_example() {
    let encounters = [(1400.0, 30.0, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)]
        .map(|(against, deviation, score)| Encounter { against, deviation, score });
    let after = Rating { value: 1500.0, deviation: 200.0, volatility: 0.06 }.after(&encounters);
    assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((0.05999..0.06).contains(&after.volatility), "{after:?}");
}
