//! A variant and its numbers as they are typed, in New game and in the editor.

use serde::{Deserialize, Serialize};

use crate::app::input::control::actions;
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::game::{Rules, RulesError, Size, VariantId};
use crate::words::{self, Text, say};

actions! {
    enum RulesAction {
        "variant" => Variant(variant: VariantId),
        "width" => Width(typed: String),
        "height" => Height(typed: String),
        "connect" => Connect(typed: String),
        "players" => Players(count: u8),
        "switch" => Switch(is_on: bool),
    }
}

/// The numbers are text, since they may be half typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RulesForm {
    pub variant: VariantId,
    pub width: String,
    pub height: String,
    pub connect: String,
    pub players: u8,
    pub switch: bool,
}

impl RulesForm {
    pub fn new(rules: &Rules) -> RulesForm {
        RulesForm {
            variant: rules.variant(),
            width: rules.size().width.to_string(),
            height: rules.size().height.to_string(),
            connect: rules.connect().to_string(),
            players: rules.players(),
            switch: rules.switch(),
        }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let number = |typed: &str| typed.trim().parse().unwrap_or(0);
        let size = Size::new(number(&self.width), number(&self.height));
        Ok(Rules::new(self.variant, size, number(&self.connect), self.players)?.with_switch(self.switch))
    }

    /// Rules of the right variant and seats, even while a number is wrong.
    pub fn nearest_rules(&self) -> Rules {
        self.rules().unwrap_or_else(|_| suggested(self.variant, self.players))
    }

    pub fn act(&mut self, action: RulesAction) {
        match action {
            RulesAction::Variant(variant) => {
                let usual = RulesForm::new(&suggested(self.variant, self.players));
                let old = std::mem::replace(self, RulesForm::new(&suggested(variant, self.players)));
                let is_typed =
                    (&old.width, &old.height, &old.connect) != (&usual.width, &usual.height, &usual.connect);
                // A variant with a board of its own says so under the fields.
                if is_typed && !variant.about().fixed {
                    self.width = old.width;
                    self.height = old.height;
                    self.connect = old.connect;
                }
            }
            RulesAction::Width(typed) => self.width = typed,
            RulesAction::Height(typed) => self.height = typed,
            RulesAction::Connect(typed) => self.connect = typed,
            RulesAction::Switch(is_on) => self.switch = is_on,
            RulesAction::Players(count) => {
                let before = suggested(self.variant, self.players).with_switch(self.switch);
                let after = suggested(self.variant, count).with_switch(self.switch);
                if self.rules() == Ok(before) {
                    *self = RulesForm::new(&after);
                }
                self.players = after.players();
            }
        }
    }

    /// Fills the list `target` with one copy of the form.
    pub fn view(&self, view: &mut View, target: Id) {
        let about = self.variant.about();
        let mut item = View::default();
        for (slot, typed) in
            [(Slot::Width, &self.width), (Slot::Height, &self.height), (Slot::Connect, &self.connect)]
        {
            item.value(slot, typed);
            item.editable(slot, !about.fixed);
        }
        item.value(Slot::Players, &self.players);
        item.editable(Slot::Players, about.max_players() > 2);
        item.shown(Slot::Option, about.switch.is_some());
        item.checked(Slot::Switch, self.switch);
        item.text(Slot::Label, about.switch.is_some().then(|| say!("variant-option", variant = about.key)));
        let variant = words::game::variant(self.variant);
        let limits = if about.fixed {
            say!("limits-fixed", variant = variant)
        } else if about.max_players() == 2 {
            say!("limits-two", variant = variant)
        } else {
            Text::Nothing
        };
        item.shown(Slot::Limits, limits != Text::Nothing);
        item.text(Slot::Limits, limits);
        item.text(Slot::Problem, self.rules().err().map(words::game::rules_error));
        view.list(target, [item]);
    }
}

fn suggested(variant: VariantId, players: u8) -> Rules {
    let about = variant.about();
    let players = players.clamp(2, about.max_players());
    Rules::new(variant, about.suggested[usize::from(players) - 2], about.connect, players).unwrap_or_default()
}
