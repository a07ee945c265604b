//! The form for a new game. It opens as it was last used.

mod view;

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::dialogs::dialog::Dialog;
use crate::app::forms::rules::{RulesAction, RulesForm};
use crate::app::input::control::{For, actions, values_by_key};
use crate::app::page::view::View;
use crate::app::profile::choices::{Choices, Starter};
use crate::app::profile::clock::{self, GameClock, Timeout, Timer};
use crate::app::profile::participants::{Controller, MAX_NAME_LETTERS, Participants, tidy_name};
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::storage::Part;
use crate::app::screens::play::{Mode, Play, StoredAt};
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::game::{Game, Player, Rules};
use crate::notation::colour::Colour;
use crate::words::{self, Text, say};

const USUAL_SECONDS: u8 = 30;

actions! {
    enum NewGameAction {
        "way" => Way(way: Way),
        "seat" => Seat(seat: For<Controller>),
        "name" => Name(name: For<String>),
        "colour" => Colour(colour: For<Colour>),
        "starter" => Starter(starter: Starter),
        "by-link" => ByLink(is_on: bool),
        "clock" => Clock(clock: Option<GameClock>),
        "timed" => Timed(is_on: bool),
        "seconds" => Seconds(typed: String),
        "timeout" => Timeout(timeout: Timeout),
        "games" => Games(count: u32),
        "more-options" => MoreOptions,
        "start" => Start,
        "start-against" => StartAgainst(opponent: Opponent),
        "start-friends" => StartWithFriends,
        "start-online" => StartOnline,
        ..Rules(RulesAction),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Way {
    Computer,
    Friends,
    Online,
    Watch,
}

values_by_key!(Way);

#[derive(Serialize, Deserialize)]
pub(crate) struct NewGame {
    pub rules: RulesForm,
    /// A row keeps its name while a computer has it, for the person's return.
    pub participants: Participants,
    /// The names of those who lost their seats to a variant for fewer players, the latest last.
    waiting: Vec<String>,
    /// The computer for seats that get one.
    opponent: Opponent,
    pub starter: Starter,
    pub is_by_link: bool,
    /// Whether the first person is to invite the others.
    is_online: bool,
    pub clock: Option<GameClock>,
    pub is_timed: bool,
    pub seconds: String,
    pub timeout: Timeout,
    pub games: u32,
    pub shows_options: bool,
}

impl NewGame {
    fn of(choices: Choices) -> NewGame {
        let opponent = choices.participants.iter().find_map(|participant| participant.controller.opponent());
        let mut form = NewGame {
            rules: RulesForm::new(&choices.rules),
            participants: choices.participants,
            waiting: Vec::new(),
            opponent: opponent.unwrap_or_default(),
            starter: choices.starter,
            is_by_link: choices.is_by_link,
            is_online: choices.is_online,
            clock: choices.clock,
            is_timed: choices.timer.is_some(),
            seconds: choices.timer.map_or(USUAL_SECONDS, |timer| timer.seconds).to_string(),
            timeout: choices.timer.map(|timer| timer.timeout).unwrap_or_default(),
            games: choices.games,
            shows_options: false,
        };
        form.fit();
        form
    }

    pub fn way(&self) -> Way {
        let people = self.participants.iter().filter(|row| row.controller == Controller::Here).count();
        if people == 0 {
            Way::Watch
        } else if self.is_online && people > 1 {
            Way::Online
        } else if self.participants.has_computer() {
            Way::Computer
        } else {
            Way::Friends
        }
    }

    /// The opponent, if all the computers are the same one.
    pub fn level(&self) -> Option<Opponent> {
        let mut computers =
            self.participants.iter().filter_map(|participant| participant.controller.opponent());
        let first = computers.next()?;
        computers.all(|other| other == first).then_some(first)
    }

    fn change(&mut self, action: NewGameAction) {
        match action {
            NewGameAction::Way(way) => {
                self.is_online = way == Way::Online;
                for (index, participant) in self.participants.iter_mut().enumerate() {
                    let is_computer = way == Way::Watch || way == Way::Computer && index > 0;
                    participant.controller =
                        if is_computer { Controller::Computer(self.opponent) } else { Controller::Here };
                }
            }
            NewGameAction::StartAgainst(opponent) => {
                self.opponent = opponent;
                for participant in self.participants.iter_mut() {
                    if participant.controller != Controller::Here {
                        participant.controller = Controller::Computer(opponent);
                    }
                }
            }
            NewGameAction::Seat(For(player, controller)) => self.participants[player].controller = controller,
            NewGameAction::Name(For(player, name)) => {
                self.participants[player].name = name.chars().take(MAX_NAME_LETTERS).collect();
            }
            NewGameAction::Colour(For(player, colour)) => self.participants.recolour(player, colour),
            NewGameAction::Starter(starter) => self.starter = starter,
            NewGameAction::ByLink(is_on) => self.is_by_link = is_on,
            NewGameAction::Clock(clock) => self.clock = clock,
            NewGameAction::Timed(is_on) => self.is_timed = is_on,
            NewGameAction::Seconds(typed) => self.seconds = typed,
            NewGameAction::Timeout(timeout) => self.timeout = timeout,
            NewGameAction::Games(count) => self.games = count,
            NewGameAction::Rules(action) => self.rules.act(action),
            NewGameAction::MoreOptions
            | NewGameAction::Start
            | NewGameAction::StartOnline
            | NewGameAction::StartWithFriends => {}
        }
        self.fit();
    }

    /// A face means one game against that face, so what was chosen for another kind of game goes.
    fn prepare_for_face(&mut self) {
        if self.participants.duel().is_some() {
            return;
        }
        self.rules = RulesForm::new(&Rules::standard(self.rules.variant));
        self.clock = None;
        self.is_timed = false;
        self.starter = Starter::Row(Player::First);
        self.change(NewGameAction::Way(Way::Computer));
    }

    /// Gives the form as many rows as the rules have seats.
    fn fit(&mut self) {
        let rules = self.rules.nearest_rules();
        let newcomer = if matches!(self.way(), Way::Friends | Way::Online) {
            Controller::Here
        } else {
            Controller::Computer(self.opponent)
        };
        let seated = self.participants.iter().len();
        for leaver in self.participants.iter().skip(rules.players().into()).rev() {
            self.waiting.push(leaver.name.clone());
        }
        self.participants.fit(&rules, newcomer);
        for comer in self.participants.iter_mut().skip(seated) {
            comer.name = self.waiting.pop().unwrap_or_default();
        }
        if matches!(self.starter, Starter::Row(player) if player.number() > rules.players()) {
            self.starter = Starter::Row(Player::First);
        }
    }

    /// Those who would play: a computer does not take over the name of the person who had its row.
    pub fn cast(&self) -> Participants {
        let mut cast = self.participants.clone();
        for participant in cast.iter_mut() {
            participant.name = if participant.controller == Controller::Here {
                tidy_name(&participant.name)
            } else {
                String::new()
            };
        }
        cast
    }

    fn choices(&self, timer: Option<Timer>) -> Choices {
        Choices {
            rules: self.rules.nearest_rules(),
            participants: self.participants.clone(),
            starter: self.starter,
            timer,
            games: self.games,
            is_by_link: self.is_by_link,
            is_online: self.is_online,
            clock: self.clock,
        }
    }

    fn timer(&self) -> Result<Option<Timer>, Text> {
        if !self.is_timed || self.way() == Way::Watch {
            return Ok(None);
        }
        match Timer::seconds_in(&self.seconds) {
            Some(seconds) => Ok(Some(Timer { seconds, timeout: self.timeout })),
            None => Err(say!("timer-range", least = *clock::SECONDS.start(), most = *clock::SECONDS.end())),
        }
    }

    /// The game that the form describes, or what is wrong with it.
    fn game(&self, cx: &mut Context) -> Result<Save, Text> {
        let rules = self.rules.rules().map_err(words::game::rules_error)?;
        let timer = self.timer()?;
        cx.profile.storage.set_part(Part::Choices, &self.choices(timer).fields());
        let mut cast = self.cast();
        let is_online = self.way() == Way::Online;
        if is_online || self.is_by_link && self.way() == Way::Friends {
            let first_person = rules.seats().find(|&player| cast.is_here(player)).unwrap_or(Player::First);
            cast.seat_here(&[cast[first_person].colour]);
        }
        match self.starter {
            Starter::Row(player) => cast.start_with(player),
            Starter::Toss => {
                cast.shuffle(&mut cx.random);
                let others = Text::List(rules.seats().skip(1).map(|player| cast.name(player)).collect());
                cx.tell(say!("coin-toss", first = cast.name(Player::First), others = others));
            }
        }

        let clock = if self.way() == Way::Watch { None } else { self.clock };
        Ok(Save { timer, clock, ..Save::new(Game::new(rules), cast, Origin::Here) })
    }

    fn start(&mut self, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        let save = match self.game(cx) {
            Ok(save) => save,
            Err(problem) => {
                // The field that is wrong must be in view.
                self.shows_options = true;
                cx.refuse(problem);
                return None;
            }
        };
        if self.way() == Way::Online {
            return Some(Command::Host(save.into()));
        }
        let mut play = Play::new(save, StoredAt::default(), cx);
        if let Mode::Watching { games_left, .. } = &mut play.mode {
            *games_left = self.games.saturating_sub(1);
        }
        if screens.layers.is_empty() {
            cx.empty_board(&screens.play.save, &play.save);
        }
        play.is_chosen = true;
        screens.play = play;
        Some(Command::CloseAll)
    }
}

impl Dialog for NewGame {
    type Action = NewGameAction;

    fn open(name: &str, _screens: &mut Screens, cx: &mut Context) -> Option<NewGame> {
        (name == "new").then(|| NewGame::of(Choices::read(&cx.profile.storage.part(Part::Choices))))
    }

    fn name(&self) -> &'static str {
        "new"
    }

    fn view(&self, view: &mut View, cx: &Context) {
        view::view(view, self, cx);
    }

    fn resume(&mut self, _cx: &mut Context) {
        self.fit();
    }

    fn act(&mut self, action: NewGameAction, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        match action {
            NewGameAction::Start => {}
            NewGameAction::StartAgainst(opponent) => {
                self.prepare_for_face();
                self.change(NewGameAction::StartAgainst(opponent));
            }
            NewGameAction::StartWithFriends => {
                self.change(NewGameAction::Way(Way::Friends));
                self.is_by_link = false;
            }
            NewGameAction::StartOnline if self.way() == Way::Online => {}
            NewGameAction::StartOnline => self.change(NewGameAction::Way(Way::Online)),
            NewGameAction::MoreOptions => {
                self.shows_options = !self.shows_options;
                return None;
            }
            other => {
                self.change(other);
                return None;
            }
        }
        self.start(screens, cx)
    }
}
