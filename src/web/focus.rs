//! Where the keyboard's focus is.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::browser::{document, element, is_dialog_open};
use crate::app::page::element::Id;

pub(super) fn current() -> Option<HtmlElement> {
    document().active_element().filter(|active| active.tag_name() != "BODY").map(JsCast::unchecked_into)
}

pub(super) fn give_to(target: &Element) {
    let _ = target.unchecked_ref::<HtmlElement>().focus();
}

/// To the column that is aimed at.
pub(super) fn give_to_board() {
    if let Ok(Some(column)) = element(Id::Columns).query_selector("[tabindex='0']") {
        give_to(&column);
    }
}

/// Gives the focus to the dialog or the board, if the control that had it is gone.
pub(super) fn rescue(before: Option<HtmlElement>) {
    let is_gone = |control: &HtmlElement| !control.is_connected() || control.get_client_rects().length() == 0;
    if !before.is_some_and(|before| is_gone(&before)) || current().is_some_and(|now| !is_gone(&now)) {
        return;
    }
    if is_dialog_open() { give_to(&element(Id::DialogTitle)) } else { give_to_board() }
}
