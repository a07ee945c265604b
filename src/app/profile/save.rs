//! The one format of a saved game, in storage and in exported files: a line of game text with more fields.

use std::collections::BTreeSet;

use super::clock::{GameClock, Timer};
use super::ids::{id_from, read_id};
use super::participants::{Controller, Participants, tidy_name};
use super::score::Score;
use crate::game::{Game, Outcome, Player};
use crate::notation::colour::Colour;
use crate::notation::{Error, Fields, game_fields, read_game};
use crate::words::{self, Text, say};

const VERSION: u32 = 1;
/// The value of `side` while nobody has said which of the people is here.
const NO_SIDE: &str = "none";

/// How a game came to this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Origin {
    Here,
    /// From a link, a paste, or someone's file.
    Elsewhere,
    /// It goes on from an earlier move of another game.
    Branch,
    /// It goes on from moves that were tried in analysis.
    Study,
    Copy,
    /// It is played on a toy or in another app, and followed here.
    Real,
    /// It was finished in the first release, which kept its own count.
    Earlier,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub hints: u16,
    /// How many of the player's moves were taken back.
    pub takebacks: u16,
    /// Whether analysis or a review was opened before the end.
    pub was_studied: bool,
}

impl Help {
    pub fn read(fields: &Fields) -> Help {
        Help {
            hints: fields.number("hints").unwrap_or(0),
            takebacks: fields.number("takebacks").unwrap_or(0),
            was_studied: fields.is_on("studied"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Role {
    /// The host's device moves for the computers.
    Host,
    Guest,
    Watcher,
}

/// What an online game has besides. `app::online` keeps it up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Online {
    pub role: Role,
    /// When this turn's time began to run, in milliseconds since 1970.
    pub since: Option<u64>,
    /// Until when news of it is listened for while it is not in view, in seconds since 1970.
    pub until: u64,
    /// Whether a friend waits for an answer.
    pub is_asked: bool,
    /// Its keys and signed messages, which only `app::online` reads.
    pub state: String,
}

impl Online {
    fn read(fields: &Fields) -> Option<Online> {
        Some(Online {
            role: fields.get("online")?,
            since: fields.number("since"),
            until: fields.number("until").unwrap_or(0),
            is_asked: fields.is_on("asked"),
            state: fields.get("ticket")?,
        })
    }

    fn write(&self, fields: &mut Fields) {
        fields.add("online", self.role);
        if let Some(since) = self.since {
            fields.add("since", since);
        }
        fields.add_count("until", self.until);
        fields.add_flag("asked", self.is_asked);
        fields.add("ticket", &self.state);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    /// Shared by all copies of one game, so that a link finds the game that it continues. Empty until it is stored.
    pub id: String,
    /// When it was last played, in seconds since 1970.
    pub date: u64,
    /// Empty unless the player has named it.
    pub title: String,
    /// When it was last named, so that the later of two names wins.
    pub named: u64,
    pub game: Game,
    pub participants: Participants,
    pub timer: Option<Timer>,
    pub clock: Option<GameClock>,
    /// The tenths of a second that each move has taken off the game clock.
    pub spent: Vec<u32>,
    /// The tenths of a second that the running turn had taken when its clock last stopped.
    pub used: u32,
    pub online: Option<Online>,
    pub help: Help,
    pub origin: Origin,
    /// In a real game: the indexes of the moves that were never tapped, and whose order is a guess.
    pub guessed: BTreeSet<usize>,
    /// The id of the game whose rematch this is, or empty.
    pub after: String,
    /// The score of its series when it began, so that this outlasts the earlier games.
    pub score_before: Option<Score>,
    /// The id of the game that this is another try at, or empty.
    pub retry_of: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer,
    NotASave,
    Incomplete,
    Damaged(Error),
}

impl From<Error> for Unreadable {
    fn from(error: Error) -> Unreadable {
        Unreadable::Damaged(error)
    }
}

impl Unreadable {
    pub fn words(&self) -> Text {
        match self {
            Unreadable::Newer => say!("save-newer"),
            Unreadable::NotASave => say!("save-not-one"),
            Unreadable::Incomplete => say!("save-incomplete"),
            Unreadable::Damaged(error) => {
                Text::sentences([say!("save-damaged"), words::reading::error(error)])
            }
        }
    }
}

impl Save {
    pub fn new(game: Game, participants: Participants, origin: Origin) -> Save {
        Save {
            id: String::new(),
            date: 0,
            title: String::new(),
            named: 0,
            game,
            participants,
            timer: None,
            clock: None,
            spent: Vec::new(),
            used: 0,
            online: None,
            help: Help::default(),
            origin,
            guessed: BTreeSet::new(),
            after: String::new(),
            score_before: None,
            retry_of: String::new(),
        }
    }

    /// The game in a link or in pasted text. Without moves, all of it will have been played here.
    pub fn from_link(fields: &Fields) -> Result<Save, Error> {
        let game = read_game(fields)?;
        let participants = Participants::read(fields, game.rules())?;
        let is_unplayed = game.moves().is_empty() && game.outcome().is_none();
        Ok(Save {
            id: read_id(fields, "id"),
            after: read_id(fields, "after"),
            timer: Timer::read(fields)?,
            clock: GameClock::read(fields)?,
            spent: fields.get_all("spent"),
            ..Save::new(game, participants, if is_unplayed { Origin::Here } else { Origin::Elsewhere })
        })
    }

    /// All or nothing. `moves` comes last and counts them, so that a line cut short is not a shorter game.
    pub fn parse(text: &str) -> Result<Save, Unreadable> {
        let fields = Fields::parse(text)?;
        match fields.number::<u32>("save") {
            Some(VERSION) => {}
            Some(2..) => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::NotASave),
        }
        let mut save = Save::from_link(&fields)?;
        if fields.number("moves") != Some(save.game.moves().len()) {
            return Err(Unreadable::Incomplete);
        }
        save.game.seek(fields.number("at").unwrap_or(usize::MAX));
        save.date = fields.number("date").unwrap_or(0);
        save.title = tidy_name(&fields.text("title")?.unwrap_or_default());
        save.named = fields.number("named").unwrap_or(0);
        save.help = Help::read(&fields);
        save.guessed = fields.get_all("guessed").into_iter().collect();
        save.used = fields.number("used").unwrap_or(0);
        save.score_before = Score::read(&fields);
        save.retry_of = read_id(&fields, "retry");
        save.online = Online::read(&fields);
        save.origin = match fields.get("origin") {
            Some(origin) => origin,
            // The first release wrote no origin, and marked the games that it would not count again.
            None if save.game.outcome().is_some() => Origin::Earlier,
            None if fields.has("counted") => Origin::Study,
            None => Origin::Here,
        };
        let side: Vec<Colour> = fields.get_all("side");
        let is_seated = side.iter().any(|colour| save.participants.colours().contains(colour));
        if is_seated || fields.text("side")?.as_deref() == Some(NO_SIDE) {
            save.participants.seat_here(&side);
        }
        let opposite: Option<Colour> = fields.get("them");
        if let Some(them) = save.participants.iter_mut().find(|one| Some(one.colour) == opposite) {
            them.controller = Controller::Opposite;
        }
        if save.origin == Origin::Real
            && (save.game.rules().players() > 2
                || save.participants.you().is_none()
                || save.participants.has(Controller::Away))
        {
            save.origin = Origin::Study;
        }
        Ok(save)
    }

    /// Who plays, and by what timer and clock.
    pub fn player_fields(&self) -> Fields {
        let mut fields = self.participants.fields();
        if let Some(timer) = self.timer {
            timer.write(&mut fields);
        }
        if let Some(clock) = self.clock {
            fields.add("clock", clock);
        }
        fields
    }

    pub fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.add("save", VERSION);
        fields.add("id", &self.id);
        fields.add("date", self.date);
        if !self.title.is_empty() {
            fields.add("title", &self.title);
        }
        fields.add_count("named", self.named);
        fields.append(self.player_fields());
        fields.append(game_fields(&self.game));
        if !self.game.is_at_end() {
            fields.add("at", self.game.cursor());
        }
        if !self.spent.is_empty() {
            fields.add_all("spent", &self.spent);
        }
        fields.add_count("used", self.used.into());
        if let Some(online) = &self.online {
            online.write(&mut fields);
        }
        fields.add_count("hints", self.help.hints.into());
        fields.add_count("takebacks", self.help.takebacks.into());
        fields.add_flag("studied", self.help.was_studied);
        match self.participants.side() {
            Some(side) if side.is_empty() => fields.add("side", NO_SIDE),
            Some(side) => fields.add_all("side", side),
            None => {}
        }
        if let Some(them) = self.participants.iter().find(|one| one.controller == Controller::Opposite) {
            fields.add("them", them.colour);
        }
        fields.add("origin", self.origin);
        if !self.guessed.is_empty() {
            fields.add_all("guessed", &self.guessed);
        }
        if !self.after.is_empty() {
            fields.add("after", &self.after);
        }
        if let Some(score) = &self.score_before {
            score.write(&mut fields);
        }
        if !self.retry_of.is_empty() {
            fields.add("retry", &self.retry_of);
        }
        // It spares lists playing every game through.
        match self.game.outcome() {
            Some(Outcome::Win(winner)) => fields.add("result", winner),
            Some(Outcome::Draw) => fields.add("result", "draw"),
            None => {}
        }
        fields.add("moves", self.game.moves().len());
        fields.to_string()
    }

    /// The game without what is true only on this device: its keys, whose side this is, and that it was played here.
    pub fn for_others(&self) -> Save {
        let mut save =
            Save { origin: Origin::Elsewhere, online: None, retry_of: String::new(), ..self.clone() };
        save.participants.seat_here(&self.participants.colours());
        save
    }

    /// The id under which its result is kept. `None` unless all its moves were made here, from the ordinary start.
    pub fn counts_as(&self) -> Option<&str> {
        if !self.retry_of.is_empty() {
            return Some(&self.retry_of);
        }
        (self.origin == Origin::Here && self.game.setup().is_none()).then_some(&self.id)
    }

    /// A game of its own, which goes on from where this one stands. A win in it counts as one with help.
    pub fn another_try(&self, id: String, origin: Origin) -> Save {
        let stays_real = self.origin == Origin::Real && origin != Origin::Study;
        Save {
            id,
            title: String::new(),
            named: 0,
            online: None,
            origin: if stays_real { Origin::Real } else { origin },
            retry_of: self.counts_as().unwrap_or_default().into(),
            ..self.clone()
        }
    }

    /// Whether this game may become `later`, which continues it. Online, all that the stored game has for this device's
    /// seats will be signed, so a link or a stranger's file may add only what friends have done.
    pub fn may_become(&self, later: &Save) -> bool {
        if self.online.is_none() || later.online.is_some() {
            return true;
        }
        let is_away = |player| self.participants[player].controller == Controller::Away;
        let is_ending_theirs = later.game.forfeit().is_none_or(|(loser, _)| is_away(loser));
        is_ending_theirs && later.game.movers()[self.game.moves().len()..].iter().all(|&mover| is_away(mover))
    }

    /// Only then does help count: anyone may look at an empty board.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.game.outcome().is_none()
    }

    pub fn has_had_help(&self) -> bool {
        self.help != Help::default() || !self.retry_of.is_empty()
    }

    /// Hints and analysis wait for the end of an online game.
    pub fn allows_help(&self) -> bool {
        self.online.is_none() || self.game.outcome().is_some()
    }

    /// Whether it is an online game of the player's, in which they and a friend have moved, and that is not over.
    pub fn is_under_way_online(&self) -> bool {
        let movers = self.game.movers();
        let has_moved =
            |controller| movers.iter().any(|&mover| self.participants[mover].controller == controller);
        self.online.is_some()
            && self.game.outcome().is_none()
            && has_moved(Controller::Away)
            && has_moved(Controller::Here)
    }

    pub fn go_on_to(&mut self, game: Game, date: u64) {
        self.game = game;
        self.note_change(date);
    }

    /// After a change to the moves. Online, the next turn's time starts once the move has been sent.
    pub fn note_change(&mut self, date: u64) {
        self.date = date;
        self.used = 0;
        if let Some(online) = &mut self.online {
            online.since = None;
        }
    }

    /// Before the moves from this index on are replaced.
    pub fn forget_guesses_from(&mut self, first: usize) {
        self.guessed.retain(|&index| index < first);
    }

    pub fn rename(&mut self, title: &str, now: u64) {
        self.title = tidy_name(title);
        self.named = now.max(self.named.saturating_add(1));
    }

    /// Takes the name of another copy of this game, if that is the later.
    pub fn absorb_name(&mut self, other: &Save) {
        if other.named > self.named || other.named == self.named && !other.title.is_empty() {
            self.title = other.title.clone();
            self.named = other.named;
        }
    }

    /// Takes another copy's name, its guesses, and the help that it had.
    pub fn absorb(&mut self, other: &Save) {
        self.absorb_name(other);
        self.guessed.extend(&other.guessed);
        self.help.hints = self.help.hints.max(other.help.hints);
        self.help.takebacks = self.help.takebacks.max(other.help.takebacks);
        self.help.was_studied |= other.help.was_studied;
    }

    /// The same game from its start, in the same series.
    pub fn restarted(&self) -> Save {
        Save {
            timer: self.timer,
            clock: self.clock,
            after: self.after.clone(),
            score_before: self.score_before.clone(),
            ..Save::new(self.game.restarted(), self.participants.clone(), Origin::Here)
        }
    }

    /// The same game from its start, as the next of its series.
    pub fn next_in_series(&self) -> Save {
        Save { after: self.id.clone(), score_before: None, ..self.restarted() }
    }

    /// The same players again, and the next of them starts.
    pub fn rematch(&self) -> Save {
        let mut next = self.next_in_series();
        if self.game.setup().is_none() {
            next.participants.start_with(Player::Second);
        }
        if self.participants.has(Controller::Away) {
            // Friends who both ask for a rematch then have one game.
            next.id = id_from(&self.id);
        }
        next
    }
}
