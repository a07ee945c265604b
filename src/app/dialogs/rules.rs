//! The rules of each variant, in plain words and with a picture.

use serde::{Deserialize, Serialize};

use super::dialog::Dialog;
use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::page::element::Id;
use crate::app::page::picture::variant_picture;
use crate::app::page::view::View;
use crate::app::page::widgets::choice;
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::game::VariantId;
use crate::words::{self, say};

actions! {
    enum RulesDialogAction {
        "variant" => Variant(variant: VariantId),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RulesDialog {
    shown: VariantId,
    /// The variant on the board is told with the length of line that it is played with.
    played: VariantId,
    connect: u8,
}

impl Dialog for RulesDialog {
    type Action = RulesDialogAction;

    fn open(name: &str, screens: &mut Screens, _cx: &mut Context) -> Option<RulesDialog> {
        let rules = screens.shown().rules;
        (name == "rules").then(|| RulesDialog {
            shown: rules.variant(),
            played: rules.variant(),
            connect: rules.connect(),
        })
    }

    fn name(&self) -> &'static str {
        "rules"
    }

    fn view(&self, view: &mut View, _cx: &Context) {
        let about = self.shown.about();
        let card = |variant| {
            choice(RulesDialogAction::Variant(variant), words::game::variant(variant), variant == self.shown)
        };
        let connect = u32::from(if self.shown == self.played { self.connect } else { about.connect });
        view.list(Id::RulesVariants, VariantId::all().map(card));
        view.text(
            Id::RulesText,
            say!("variant-rules", variant = about.key, connect = connect, longer = connect + 1),
        );
        view.list(Id::RulesPicture, [variant_picture(self.shown)]);
    }

    fn act(
        &mut self,
        action: RulesDialogAction,
        _screens: &mut Screens,
        _cx: &mut Context,
    ) -> Option<Command> {
        let RulesDialogAction::Variant(variant) = action;
        self.shown = variant;
        None
    }
}
