//! A variant and its numbers as they are typed, in New game and in the editor.

use super::view::{View, sentence};
use crate::game::{Rules, Size, VariantId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RulesForm {
    pub variant: VariantId,
    /// Width, height and line length, which may be half typed.
    numbers: [String; 3],
    pub players: u8,
    switch: bool,
}

const NUMBERS: [&str; 3] = ["width", "height", "connect"];

impl RulesForm {
    pub fn new(rules: &Rules) -> RulesForm {
        let numbers =
            [rules.size().width, rules.size().height, rules.connect()].map(|number| number.to_string());
        RulesForm { variant: rules.variant(), numbers, players: rules.players(), switch: rules.switch() }
    }

    /// The rules, or a sentence that gives the range that a number is outside.
    pub fn rules(&self) -> Result<Rules, String> {
        let [width, height, connect] =
            self.numbers.each_ref().map(|number| number.trim().parse().unwrap_or(0));
        let rules = Rules::new(self.variant, Size::new(width, height), connect, self.players);
        rules.map(|rules| rules.with_switch(self.switch)).map_err(|cause| sentence(&cause))
    }

    /// Rules of the right variant and seats, even while a number is wrong.
    pub fn nearest_rules(&self) -> Rules {
        self.rules().unwrap_or_else(|_| suggested(self.variant, self.players))
    }

    /// Says whether `action` is one of the form's.
    pub fn act(&mut self, action: &str, value: &str) -> bool {
        let has_suggested_size =
            self.numbers == RulesForm::new(&suggested(self.variant, self.players)).numbers;
        match (action, NUMBERS.iter().position(|&name| name == action)) {
            (_, Some(index)) => self.numbers[index] = value.into(),
            ("variant", _) => {
                *self =
                    RulesForm::new(&suggested(VariantId::from_key(value).unwrap_or_default(), self.players))
            }
            ("players", _) => {
                let fresh = RulesForm::new(&suggested(self.variant, value.parse().unwrap_or(2)));
                *self = RulesForm {
                    numbers: if has_suggested_size { fresh.numbers.clone() } else { self.numbers.clone() },
                    switch: self.switch,
                    ..fresh
                };
            }
            ("switch", _) => self.switch = value == "true",
            _ => return false,
        }
        true
    }

    /// Fills the list `target` with one copy of the `rules-form` template.
    pub fn view(&self, view: &mut View, target: &'static str) {
        let (about, mut form) = (self.variant.about(), View::default());
        for (name, number) in NUMBERS.into_iter().zip(&self.numbers) {
            form.value(name, number).enabled(name, !about.fixed);
        }
        form.value("players", &self.players.to_string()).enabled("players", about.max_players() > 2);
        form.shown("option", about.switch.is_some())
            .checked("switch", self.switch)
            .text("label", about.switch.as_ref().map_or("", |switch| switch.label));
        let limits = match (about.fixed, about.max_players()) {
            (true, _) => " is for two players, on its own board.",
            (_, 2) => " is for two players.",
            _ => "",
        };
        form.text("limits", &format!("{}{limits}", about.name)).shown("limits", !limits.is_empty());
        form.text("problem", &self.rules().err().unwrap_or_default());
        view.list(target, [form]);
    }
}

fn suggested(variant: VariantId, players: u8) -> Rules {
    let (about, players) = (variant.about(), players.clamp(2, variant.about().max_players()));
    Rules::new(variant, about.suggested[usize::from(players) - 2], about.connect, players).unwrap_or_default()
}
