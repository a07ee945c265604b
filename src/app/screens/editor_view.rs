//! What the page shows of the editor.

use super::Editor;
use crate::app::board::{Marker, Scene};
use crate::app::cast::seat_menu;
use crate::app::view::{View, sentence};
use crate::game::{Fault, Player, Setups, VariantId};

impl Editor {
    pub fn draw(&self, scene: &mut Scene) {
        scene.markers.extend(self.faults.iter().flat_map(Fault::cells).map(|&cell| (cell, Marker::Fault)));
    }

    pub fn view(&self, view: &mut View) {
        let (rules, cast, turn) = (self.rules(), &self.cast, self.draft.setup().turn);
        let faults: Vec<String> =
            self.faults.iter().map(|fault| sentence(&fault.describe(&|player| cast.name(player)))).collect();
        let status = if faults.is_empty() {
            format!("Ready. {} moves first.", cast.name(turn))
        } else {
            faults.join(" ")
        };
        view.text("status", &status).flag("status", "data-over", false).text("advice", "");
        view.enabled("undo", !self.undos.is_empty())
            .enabled("redo", !self.redos.is_empty())
            .enabled("hint", false)
            .pressed("analysis", false);
        view.enabled("editor-play", faults.is_empty()).enabled("editor-analyse", faults.is_empty());
        view.shown("settle", self.faults.iter().any(|fault| matches!(fault, Fault::Floating(_))));

        let brush = |player: Player| {
            let mut item = View::choice("brush", player, &cast.name(player), self.brush == Some(player));
            cast.paint(&mut item, "", player);
            item
        };
        view.list(
            "brushes",
            rules.seats().map(brush).chain([View::choice("brush", 0, "Eraser", self.brush.is_none())]),
        );
        view.options(
            "editor-turn",
            rules.seats().map(|player| (player.to_string(), cast.name(player))).collect(),
        )
        .value("editor-turn", &turn.to_string());
        let seat = |player: Player| {
            let mut item = View::default();
            item.text("label", &cast.name(player)).attribute(
                "seat",
                "name",
                &format!("seat.{}", player.index()),
            );
            seat_menu(&mut item, cast.member(player).seat, rules);
            item
        };
        view.list("editor-seats", rules.seats().map(seat));
        let variants = VariantId::all().map(VariantId::about).filter(|about| about.setups != Setups::Never);
        view.options("editor-variant", variants.map(|about| (about.key.into(), about.name.into())).collect());
        view.value("editor-variant", self.form.variant.about().key);
        self.form.view(view, "editor-rules");
        self.paste.view(view, ["editor-text", "editor-readings", "editor-problem"]);
    }

    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }
}
