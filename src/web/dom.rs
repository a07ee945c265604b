//! Applies a `View` to the document, touching only what has changed. Text goes in as text.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use super::{document, element};
use crate::app::view::{Patch, Property, View};

pub(super) fn render(view: &View, shown: &View) {
    apply(view, shown, None);
}

/// `scope` is the list item that `view` is for, if any.
fn apply(view: &View, shown: &View, scope: Option<&Element>) {
    let find = |target: &str| match scope {
        None => document().get_element_by_id(target),
        Some(item) if target.is_empty() => Some(item.clone()),
        Some(item) => item.query_selector(&format!("[data-slot='{target}']")).ok().flatten(),
    };
    // Lists first, since a `<select>` takes a value only once it has the option.
    for (target, items) in &view.lists {
        let old = shown.lists.iter().find(|old| old.0 == *target).map(|old| &old.1[..]);
        if old != Some(items) {
            find(target).and_then(|list| fill(&list, items, old.unwrap_or_default()));
        }
    }
    for (index, patch) in view.patches.iter().enumerate() {
        // The player can change these behind the view's back.
        let is_live = matches!(patch.property, Property::Value | Property::Checked | Property::Open);
        if is_live || shown.patches.get(index) != Some(patch) && !shown.patches.contains(patch) {
            find(patch.target).inspect(|target| set(target, patch));
        }
    }
}

fn fill(list: &Element, items: &[View], old: &[View]) -> Option<()> {
    let template: HtmlTemplateElement = element(&list.get_attribute("data-items")?).unchecked_into();
    let (blank, mut next) = (View::default(), list.first_element_child());
    for (index, item) in items.iter().enumerate() {
        let (child, old) = match next {
            Some(child) => (child, old.get(index).unwrap_or(&blank)),
            None => {
                let copy = document()
                    .import_node_with_deep(&*template.content().first_element_child()?, true)
                    .ok()?;
                (list.append_child(&copy).ok()?.unchecked_into(), &blank)
            }
        };
        if item != old {
            apply(item, old, Some(&child));
        }
        next = child.next_element_sibling();
    }
    while let Some(surplus) = next {
        next = surplus.next_element_sibling();
        surplus.remove();
    }
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let current: HtmlElement = current.unchecked_into();
        list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
    }
    Some(())
}

fn set(target: &Element, Patch { property, value, .. }: &Patch) {
    let (input, dialog): (&HtmlInputElement, &HtmlDialogElement) =
        (target.unchecked_ref(), target.unchecked_ref());
    let is_on = !value.is_empty();
    match *property {
        Property::Text if target.text_content().as_ref() != Some(value) => {
            target.set_text_content(Some(value))
        }
        Property::Value if input.value() != *value => input.set_value(value),
        Property::Checked => input.set_checked(is_on),
        Property::Open if is_on && !dialog.open() => {
            let _ = dialog.show_modal();
            element("dialog-body").set_scroll_top(0);
        }
        Property::Open if !is_on && dialog.open() => dialog.close(),
        Property::Flag(name) if !is_on => _ = target.remove_attribute(name),
        Property::Flag(name) | Property::Attribute(name) => _ = target.set_attribute(name, value),
        Property::Style(name) => _ = input.style().set_property(name, value),
        Property::Text | Property::Value | Property::Open => {}
    }
}

pub(super) fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|active| active.tag_name() != "BODY").map(JsCast::unchecked_into)
}

pub(super) fn focus(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

pub(super) fn reveal(id: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).scroll_into_view_with_scroll_into_view_options(&options);
}

/// Gives the focus to a form that asks for it, or to the board if the control that had it is gone.
pub(super) fn rescue_focus(before_action: Option<HtmlElement>) {
    let Some(before) = before_action else { return };
    let is_gone =
        |control: &HtmlElement| control.offset_parent().is_none() || control.has_attribute("disabled");
    let was_opener = before.matches("[name=rename], [value=name]").unwrap_or(false);
    if was_opener && focus("dialog[open] #naming:not([hidden]) input").is_some() || !is_gone(&before) {
        return;
    }
    if focused().is_none_or(|now| is_gone(&now)) {
        focus("dialog[open] #dialog-title").or_else(|| focus("#columns [tabindex='0']"));
    }
}
