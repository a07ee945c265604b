//! The rules of each variant, in plain words and with a picture.

use super::controls::choice;
use super::picture::variant_picture;
use crate::app::action::RulesAction;
use crate::app::element::Id;
use crate::app::view::View;
use crate::game::{Rules, VariantId};
use crate::words::{
    say, {self},
};

/// The variant in view is told with the length of line that it is played with.
pub(super) fn view(view: &mut View, shown: VariantId, in_view: &Rules) {
    let card =
        |variant| choice(RulesAction::Variant(variant), words::game::variant(variant), variant == shown);
    let connect = if shown == in_view.variant() { in_view.connect() } else { shown.about().connect };
    view.list(Id::RulesVariants, VariantId::all().map(card));
    view.text(
        Id::RulesText,
        say!("variant-rules", variant = shown.about().key, connect = connect, longer = connect + 1),
    );
    view.list(Id::RulesPicture, [variant_picture(shown)]);
}
