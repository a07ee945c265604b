//! What every screen shares: the time, chance, storage, settings, and ways to tell the player things.

use fastrand::Rng;

use super::board::Animation;
use super::cast::Cast;
use super::message::{Effect, Sound};
use super::storage::{Settings, Storage};
use super::view::sentence;
use crate::game::{Change, Game, Illegal, Kind, Move, Outcome};

/// What the browser knows when a message arrives.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    /// Milliseconds on a clock that never jumps.
    pub now: f64,
    /// Milliseconds since 1970, and how far the local time is ahead of that.
    pub date: f64,
    pub zone: f64,
    pub prefers_stillness: bool,
}

impl Moment {
    /// The local day of `date`, counted from 1970.
    pub fn day_of(&self, date: f64) -> i64 {
        ((date + self.zone) / 86_400_000.0).floor() as i64
    }
}

pub(crate) struct Context {
    pub moment: Moment,
    pub random: Rng,
    pub storage: Storage,
    pub settings: Settings,
    pub effects: Vec<Effect>,
    /// A refusal, until the player does something else.
    pub alert: String,
    /// News that is no refusal.
    pub note: String,
    pub animation: Option<Animation>,
    /// Counts the moves shown, so that the view can follow them.
    pub moves_shown: u32,
    stamps: u32,
}

impl Context {
    pub fn new(moment: Moment, seed: u64, storage: Storage) -> Context {
        let settings = Settings::load(&storage);
        let (alert, note, random) = (String::new(), String::new(), Rng::with_seed(seed));
        Context {
            moment,
            random,
            storage,
            settings,
            effects: Vec::new(),
            alert,
            note,
            animation: None,
            moves_shown: 0,
            stamps: 0,
        }
    }

    /// A number that nothing else has had. A question to the worker carries that of its position.
    pub fn stamp(&mut self) -> u32 {
        self.stamps += 1;
        self.stamps
    }

    pub fn refuse(&mut self, cause: &dyn std::fmt::Display) {
        self.alert = sentence(cause);
        self.sound(Sound::Refusal, 0.0);
    }

    pub fn sound(&mut self, sound: Sound, delay: f64) {
        if !self.settings.is_muted {
            self.effects.push(Effect::Sound(sound, delay));
        }
    }

    /// Plays `step` as the new last move of `game` and shows it, or says why it cannot be played.
    pub fn play(&mut self, game: &mut Game, step: Move, cast: &Cast) -> bool {
        let only_pops = game.position().kinds().iter().all(|kind| kind == Kind::Pop);
        match game.play(step) {
            Ok(()) => {
                game.truncate();
                self.show_last_move(game, cast);
                return true;
            }
            Err(Illegal::WrongDisc(owner)) => {
                self.refuse(&format_args!("that disc is {}’s", cast.name(owner)))
            }
            Err(Illegal::NotOnOffer(_)) if only_pops => {
                self.refuse(&"pop a disc now, with the buttons under the board")
            }
            Err(Illegal::ColumnFull(column)) => {
                self.refuse(&format_args!("column {} is full. Choose another", column + 1))
            }
            Err(cause) => self.refuse(&cause),
        }
        false
    }

    pub fn show_last_move(&mut self, game: &Game, cast: &Cast) {
        let Some((_, step)) = game.last_move() else { return };
        let animation = Animation::new(game.position(), step.kind, self.moment.now);
        let landing = if self.moment.prefers_stillness { 0.0 } else { animation.landing_millis() };
        match step.kind {
            Kind::Pass => {}
            Kind::Pop => self.sound(Sound::Pop, 0.0),
            Kind::Anvil => self.sound(Sound::Crush, landing),
            _ => self.sound(Sound::Drop, landing),
        }
        match game.position().outcome() {
            Some(Outcome::Win(winner)) if !cast.is_person(winner) && cast.people_count() > 0 => {
                self.sound(Sound::Loss, landing + 150.0)
            }
            Some(Outcome::Win(_)) => self.sound(Sound::Win, landing + 150.0),
            Some(Outcome::Draw) => self.sound(Sound::Draw, landing + 150.0),
            None if game
                .position()
                .last_changes()
                .iter()
                .any(|change| matches!(change, Change::Kept(_) | Change::Scored(..))) =>
            {
                self.sound(Sound::Point, landing + 80.0);
            }
            None => {}
        }
        self.animation = Some(animation).filter(|_| !self.moment.prefers_stillness);
        self.moves_shown += 1;
    }

    /// Moves the cursor. One move forward is shown as it was played.
    pub fn seek(&mut self, game: &mut Game, cursor: usize, cast: &Cast) {
        let before = game.cursor();
        game.seek(cursor);
        self.animation = None;
        self.moves_shown += 1;
        if game.cursor() == before + 1 {
            self.show_last_move(game, cast);
        }
    }
}
