//! The rules of each variant, in plain words and with a picture.

use crate::app::board::paint_variant;
use crate::app::view::View;
use crate::game::VariantId;

pub(super) fn view(view: &mut View, shown: VariantId) {
    let about = shown.about();
    view.list(
        "rules-variants",
        VariantId::all().map(|variant| {
            View::choice("variant", variant.about().key, variant.about().name, variant == shown)
        }),
    );
    view.list("rules-text", about.help.iter().map(|paragraph| View::of(|item| item.text("", paragraph))));
    paint_variant(view, "rules-picture", about);
}
