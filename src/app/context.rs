//! What every screen shares: the time, chance, the profile, and ways to tell the player things.

use std::rc::Rc;

use fastrand::Rng;

use crate::app::board::animation::Animation;
use crate::app::board::flourish::Emptying;
use crate::app::message::{Effect, Moment, Sound};
use crate::app::page::notices::{Notices, Tone};
use crate::app::profile::Profile;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::Save;
use crate::app::profile::storage::Storage;
use crate::coach::library::Library;
use crate::game::{Game, Illegal, Kind, Kinds, Move, Outcome};
use crate::words::{self, Catalogue, Text, say};

/// How long after a move the computer's reply is shown at the earliest, so that the eye can follow.
pub(crate) const REPLY_MILLIS: f64 = 450.0;

/// What the browser gives the app to start with.
pub(crate) struct Browser {
    pub storage: Storage,
    pub catalogue: Box<dyn Catalogue>,
    pub address: String,
    /// A tab may be opened in the background.
    pub is_visible: bool,
    pub has_share_sheet: bool,
    pub seed: u64,
    /// For the keys of online games, so it must be secret.
    pub key_seed: [u8; 32],
}

/// The puzzles, lessons and opening lines, which are fetched when they are first wanted.
pub(crate) enum Download {
    Unasked,
    Loading,
    Failed,
    Ready(Rc<Library>),
}

pub(crate) struct Context {
    pub moment: Moment,
    /// The page's own address, without query or fragment.
    pub address: String,
    pub is_visible: bool,
    /// Whether the system can pass a link on to other apps.
    pub has_share_sheet: bool,
    /// The host's file of relays, once it has come. It is empty if it could not be fetched.
    pub usual_relays: Option<String>,
    pub library: Download,
    /// How many of the player's games the coach has yet to review in the background.
    pub games_to_review: usize,
    /// Whether the browser has promised not to delete what is stored.
    pub is_lasting: bool,
    /// On a phone, the moves and the rarer actions are in a drawer.
    pub is_drawer_open: bool,
    pub random: Rng,
    pub profile: Profile,
    /// For the few words that go into files and titles. The view's are spelt out later.
    pub catalogue: Box<dyn Catalogue>,
    pub effects: Vec<Effect>,
    pub notices: Notices,
    pub animation: Option<Animation>,
    pub emptying: Option<Emptying>,
    /// Counts the positions shown, so that the camera can follow them.
    pub positions_shown: u32,
}

impl Context {
    pub fn new(browser: Browser, moment: Moment) -> Context {
        Context {
            moment,
            address: browser.address,
            is_visible: browser.is_visible,
            has_share_sheet: browser.has_share_sheet,
            usual_relays: None,
            library: Download::Unasked,
            games_to_review: 0,
            is_lasting: false,
            is_drawer_open: false,
            random: Rng::with_seed(browser.seed),
            profile: Profile::new(browser.storage),
            catalogue: browser.catalogue,
            effects: Vec::new(),
            notices: Notices::default(),
            animation: None,
            emptying: None,
            positions_shown: 0,
        }
    }

    /// Unless they are here already.
    pub fn fetch_relays(&mut self) {
        if self.usual_relays.as_ref().is_none_or(String::is_empty) {
            self.usual_relays = None;
            self.effects.push(Effect::FetchRelays);
        }
    }

    /// Unless it is here or on its way.
    pub fn fetch_library(&mut self) {
        if matches!(self.library, Download::Unasked | Download::Failed) {
            self.library = Download::Loading;
            self.effects.push(Effect::FetchLibrary);
        }
    }

    pub fn tell(&mut self, news: Text) {
        self.notices.add(Tone::News, news);
    }

    pub fn warn(&mut self, warning: Text) {
        self.notices.add(Tone::Warning, warning);
    }

    pub fn refuse(&mut self, cause: Text) {
        self.notices.add(Tone::Refusal, cause);
        self.sound(Sound::Refusal, 0.0);
    }

    pub fn sound(&mut self, sound: Sound, delay: f64) {
        if self.profile.settings.has_sound {
            self.effects.push(Effect::Sound(sound, delay));
        }
    }

    /// Calls off the sound of a win that has just been asked for, and says whether there was one.
    pub fn take_back_fanfare(&mut self) -> bool {
        self.effects.extract_if(.., |effect| matches!(effect, Effect::Sound(Sound::Win, _))).count() > 0
    }

    /// Whether `step` can be played at the cursor. If not, the player is told why.
    pub fn allows(&mut self, game: &Game, step: Move, participants: &Participants) -> bool {
        let verdict =
            if game.turn().is_some() { game.position().check(step) } else { Err(Illegal::GameOver) };
        let Err(cause) = verdict else { return true };
        if matches!(cause, Illegal::NotOnOffer(_)) && game.position().kinds() == Kinds::of(Kind::Pop) {
            self.refuse(say!("must-pop"));
        } else {
            self.refuse(words::game::illegal(cause, &|player| participants.name(player)));
        }
        false
    }

    /// Plays `step` as the new last move of `game` and shows it, or says why it cannot be played.
    pub fn play(&mut self, game: &mut Game, step: Move, participants: &Participants) -> bool {
        if !self.allows(game, step, participants) {
            return false;
        }
        // First, so that nothing of the old ending is left even if the move is the same.
        game.truncate();
        let is_played = game.play(step).is_ok();
        self.show_last_move(game, participants);
        is_played
    }

    /// The board now shows another position, with nothing in motion.
    pub fn show_afresh(&mut self) {
        self.animation = None;
        self.emptying = None;
        self.positions_shown += 1;
    }

    /// The discs of the `old` game fall out of the board that the `new` one is played on.
    pub fn empty_board(&mut self, old: &Save, new: &Save) {
        if !self.moment.prefers_stillness && old.game.rules().size() == new.game.rules().size() {
            let board = old.game.position().board();
            self.emptying = Emptying::new(board, &old.participants, &new.participants, self.moment.now);
        }
    }

    pub fn show_last_move(&mut self, game: &Game, participants: &Participants) {
        self.show_afresh();
        let Some((_, step)) = game.last_move() else { return };
        let position = game.position();
        let mut landing = 0.0;
        if !self.moment.prefers_stillness {
            let animation = Animation::new(position, step.kind, self.moment.now);
            landing = animation.landing_millis();
            self.animation = Some(animation);
        }
        match step.kind {
            Kind::Pass => {}
            Kind::Pop => self.sound(Sound::Pop, 0.0),
            Kind::Anvil => self.sound(Sound::Crush, landing),
            _ => self.sound(Sound::Drop, landing),
        }
        match position.outcome() {
            Some(Outcome::Win(winner))
                if !participants.is_here(winner) && participants.has(Controller::Here) =>
            {
                self.sound(Sound::Loss, landing + 150.0);
            }
            Some(Outcome::Win(_)) => self.sound(Sound::Win, landing + 150.0),
            Some(Outcome::Draw) => self.sound(Sound::Draw, landing + 150.0),
            None if position.last_move_scored() => self.sound(Sound::Point, landing + 80.0),
            None => {}
        }
    }

    /// Moves the cursor. One move forward is shown as it was played.
    pub fn seek(&mut self, game: &mut Game, cursor: usize, participants: &Participants) {
        let before = game.cursor();
        game.seek(cursor);
        if game.cursor() == before + 1 {
            self.show_last_move(game, participants);
        } else {
            self.show_afresh();
        }
    }
}
