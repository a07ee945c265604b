//! A variant and its numbers as they are typed, in New game and in the editor.

use super::action::RulesAction;
use crate::game::{Rules, RulesError, Size, VariantId};
use crate::notation::Fields;

/// The numbers are text, since they may be half typed.
#[derive(Clone, Debug, PartialEq, Eq)]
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
            RulesAction::Variant(variant) => *self = RulesForm::new(&suggested(variant, self.players)),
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

    pub fn write(&self, fields: &mut Fields) {
        let variant = self.variant.about().key;
        let players = self.players.to_string();
        let switch = self.switch.to_string();
        fields.add_all("form", [variant, &self.width, &self.height, &self.connect, &players, &switch]);
    }

    pub fn read(fields: &Fields) -> Option<RulesForm> {
        let [variant, width, height, connect, players, switch] = fields.list("form").ok()?.try_into().ok()?;
        let variant = VariantId::from_key(&variant)?;
        Some(RulesForm {
            variant,
            width,
            height,
            connect,
            players: players.parse().ok()?,
            switch: switch.parse().ok()?,
        })
    }
}

fn suggested(variant: VariantId, players: u8) -> Rules {
    let about = variant.about();
    let players = players.clamp(2, about.max_players());
    Rules::new(variant, about.suggested[usize::from(players) - 2], about.connect, players).unwrap_or_default()
}
