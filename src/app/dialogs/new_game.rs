//! The form for a new game. It opens as it was last used.

use crate::ai::{Level, Opponent};
use crate::app::board::paint_variant;
use crate::app::cast::{COLOURS, Cast, Colour, MAX_NAME_LETTERS, seat_menu, tidy_name};
use crate::app::clock::{SECONDS, Timer};
use crate::app::context::Context;
use crate::app::rules_form::RulesForm;
use crate::app::screens::{Play, Series};
use crate::app::storage::{Record, Save};
use crate::app::view::View;
use crate::game::{Game, Player, VariantId};
use crate::notation::{read_rules, rules_fields};

const CHOICES: &str = "choices";
const WAYS: [(&str, &str); 3] =
    [("computer", "Against the computer"), ("friends", "With friends"), ("watch", "Watch the computer")];

pub(crate) struct NewGame {
    rules: RulesForm,
    cast: Cast,
    /// The names of those who lost their seats to a variant for fewer players, the latest last.
    waiting: Vec<String>,
    /// The computer for seats that get one.
    opponent: Opponent,
    /// An index into the cast; `None` for a coin toss.
    starter: Option<usize>,
    is_by_link: bool,
    is_timed: bool,
    seconds: String,
    time_loses: bool,
    games: u32,
}

impl NewGame {
    pub fn open(cx: &Context) -> NewGame {
        let fields = cx.storage.fields(CHOICES);
        let (rules, timer) = (read_rules(&fields).unwrap_or_default(), Timer::read(&fields).ok().flatten());
        let mut cast = Cast::read(&fields, &rules)
            .ok()
            .filter(|_| fields.has("starter"))
            .unwrap_or(Cast::of([None, Some(Opponent::default())]));
        cast.fit(&rules, None);
        NewGame {
            rules: RulesForm::new(&rules),
            opponent: cast.0.iter().find_map(|member| member.seat).unwrap_or_default(),
            cast,
            waiting: Vec::new(),
            starter: if fields.has("starter") { fields.number("starter") } else { Some(0) },
            is_by_link: fields.has("link"),
            is_timed: timer.is_some(),
            seconds: timer.map_or(30, |timer| timer.seconds).to_string(),
            time_loses: timer.is_some_and(|timer| timer.loses),
            games: fields.number("games").unwrap_or(1),
        }
    }

    fn way(&self) -> &'static str {
        match self.cast.people_count() {
            0 => "watch",
            people if people == self.cast.0.len() => "friends",
            _ => "computer",
        }
    }

    pub fn act(&mut self, action: &str, value: &str) {
        let (name, index) =
            action.split_once('.').map_or((action, 0), |(name, index)| (name, index.parse().unwrap_or(0)));
        let index = index.min(self.cast.0.len() - 1);
        match name {
            "way" => {
                let is_computer = |index| value == "watch" || value == "computer" && index > 0;
                self.cast
                    .0
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, member)| member.seat = is_computer(index).then_some(self.opponent));
            }
            "level" => {
                self.opponent = Opponent::from_key(value).unwrap_or_default();
                self.cast.0.iter_mut().for_each(|member| member.seat = member.seat.and(Some(self.opponent)));
            }
            "seat" => self.cast.0[index].seat = Opponent::from_key(value),
            "name" => self.cast.0[index].name = value.chars().take(MAX_NAME_LETTERS).collect(),
            "colour" => {
                Colour::from_name(value).into_iter().for_each(|colour| self.cast.recolour(index, colour))
            }
            "starter" => self.starter = value.parse().ok(),
            "by-link" => self.is_by_link = value == "true",
            "timed" => self.is_timed = value == "true",
            "seconds" => self.seconds = value.into(),
            "timeout" => self.time_loses = value == "lose",
            "games" => self.games = value.parse().unwrap_or(1),
            _ => _ = self.rules.act(action, value),
        }
        let seat = (self.way() != "friends").then_some(self.opponent);
        let (rules, seated) = (self.rules.nearest_rules(), self.cast.0.len());
        self.waiting
            .extend(self.cast.0.iter().skip(rules.players().into()).rev().map(|member| member.name.clone()));
        self.cast.fit(&rules, seat);
        for member in self.cast.0.iter_mut().skip(seated) {
            member.name = self.waiting.pop().unwrap_or_default();
        }
        self.starter = self.starter.map(|starter| if starter < self.cast.0.len() { starter } else { 0 });
    }

    fn timer(&self) -> Result<Option<Timer>, String> {
        let seconds = self.seconds.trim().parse().ok().filter(|seconds| SECONDS.contains(seconds));
        let timer = seconds
            .map(|seconds| Timer { seconds, loses: self.time_loses })
            .ok_or("The timer takes 5 to 120 seconds.".into());
        (self.is_timed && self.way() != "watch").then_some(timer).transpose()
    }

    /// The game, or what is wrong with the form.
    pub fn start(&self, cx: &mut Context) -> Result<Play, String> {
        let mut save =
            Save { timer: self.timer()?, ..Save::new(Game::new(self.rules.rules()?), self.cast.clone()) };
        save.cast.0.iter_mut().for_each(|member| member.name = tidy_name(&member.name));
        let mut choices = rules_fields(save.game.rules());
        choices.append(save.player_fields());
        choices.add("starter", self.starter.map_or("toss".into(), |starter| starter.to_string()));
        choices.add("games", self.games);
        if self.is_by_link && self.way() == "friends" {
            choices.add("link", 1);
            save.side = Some(self.cast.0[0].colour);
        }
        cx.storage.set_fields(CHOICES, &choices);
        if let Some(starter) = self.starter {
            save.cast.0.rotate_left(starter % self.cast.0.len());
        } else {
            cx.random.shuffle(&mut save.cast.0);
            let order: Vec<String> = save.game.rules().seats().map(|player| save.cast.name(player)).collect();
            cx.note = format!("🪙 Coin toss: {} starts, then {}.", order[0], order[1..].join(", then "));
        }
        let mut play = Play::new(save, None, cx);
        play.series = Series {
            games_left: if self.way() == "watch" { self.games.saturating_sub(1) } else { 0 },
            ..Series::default()
        };
        Ok(play)
    }

    pub fn view(&self, view: &mut View, cx: &Context) {
        let (rules, way) = (self.rules.nearest_rules(), self.way());
        let way_item = |(key, label)| {
            let mut item = View::choice("way", key, label, key == way);
            item.attribute("icon", "href", &format!("#way-{key}"));
            item
        };
        view.list("ways", WAYS.map(way_item))
            .shown("level-group", way != "friends")
            .shown("link-choice", way == "friends")
            .checked("is-by-link", self.is_by_link)
            .shown("series", way == "watch")
            .shown("timing", way != "watch");
        let computers = || self.cast.0.iter().filter_map(|member| member.seat);
        let chosen = computers().next().filter(|&first| computers().all(|other| other == first));
        let choice = |opponent: Opponent| {
            let mut item =
                View::choice("level", opponent.key(), &opponent.to_string(), chosen == Some(opponent));
            item.text(
                "about",
                &if matches!(opponent, Opponent::House(_)) {
                    opponent.how_it_thinks()
                } else {
                    String::new()
                },
            );
            item
        };
        view.list("levels", Level::ALL.map(Opponent::Level).map(choice));
        view.list(
            "house",
            Opponent::all()
                .skip(Level::ALL.len())
                .filter(|opponent| opponent.check(&rules).is_ok())
                .map(choice),
        );
        let about = chosen.map_or(String::new(), |opponent| {
            match Record::load(&cx.storage, opponent).words().as_str() {
                "" => opponent.how_it_thinks(),
                record => format!("{} You: {record}.", opponent.how_it_thinks()),
            }
        });
        view.text("level-about", &about);
        let variant_card = |variant: VariantId| {
            let about = variant.about();
            let mut card = View::choice("variant", about.key, about.name, variant == self.rules.variant);
            paint_variant(card.text("about", about.summary), "picture", about);
            card
        };
        view.list("variants", VariantId::all().map(variant_card));
        self.rules.view(view, "new-rules");
        view.list("seats", rules.seats().map(|player| self.seat_row(player)));
        let starters = rules.seats().map(|player| (player.index().to_string(), self.cast.full_name(player)));
        view.options("starter", starters.chain([("toss".into(), "Coin toss".into())]).collect());
        view.value("starter", &self.starter.map_or("toss".into(), |starter| starter.to_string()))
            .value("games", &self.games.to_string());
        view.checked("timed", self.is_timed).shown("timer", self.is_timed).value("seconds", &self.seconds);
        view.value("timeout", if self.time_loses { "lose" } else { "move" });
    }

    fn seat_row(&self, player: Player) -> View {
        let (member, mut row) = (self.cast.member(player), View::default());
        for (slot, label) in [("seat", "Who plays as"), ("name", "Name of"), ("colour", "Colour of")] {
            row.attribute(slot, "name", &format!("{slot}.{}", player.index())).attribute(
                slot,
                "aria-label",
                &format!("{label} player {player}"),
            );
        }
        self.cast.paint(&mut row, "", player).value("name", &member.name);
        row.options(
            "colour",
            COLOURS.iter().map(|colour| (colour.name.into(), colour.name.into())).collect(),
        )
        .value("colour", member.colour.name);
        seat_menu(&mut row, member.seat, &self.rules.nearest_rules());
        row
    }
}
