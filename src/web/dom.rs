//! Applies a `View` to the document, touching only what has changed. Text goes in as text.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use super::browser::{document, element};
use super::words::Words;
use crate::app::element::{Id, Target};
use crate::app::view::{Property, View};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn number_text(number: f64) -> String;
}

pub(super) fn render(view: &View, shown: &View) {
    apply(view, shown, None);
}

/// `item` is the element of the list item that `view` is for, if any.
fn find(target: Target, item: Option<&Element>) -> Option<Element> {
    match target {
        Target::Id(id) => Some(element(id)),

        Target::Item => item.cloned(),
        Target::Slot(slot) => item?.query_selector(&format!("[data-slot='{}']", <&str>::from(slot))).ok()?,
    }
}

fn apply(view: &View, shown: &View, item: Option<&Element>) {
    // Lists first, since a `<select>` takes a value only once it has the option.
    for (target, items) in &view.lists {
        let old = shown.lists.iter().find(|old| old.0 == *target).map(|old| &old.1[..]);
        if old != Some(items)
            && let Some(list) = find(*target, item)
        {
            fill(&list, items, old.unwrap_or_default());
        }
    }
    for (index, patch) in view.patches.iter().enumerate() {
        let (target, property) = patch;
        // The player can change these behind the view's back.
        let is_live = matches!(property, Property::Value(_) | Property::Checked(_));
        let is_new = shown.patches.get(index) != Some(patch) && !shown.patches.contains(patch);
        if (is_live || is_new)
            && let Some(element) = find(*target, item)
        {
            set(&element, property);
        }
    }
}

/// Makes the children of `list`, which show `old`, show `items`.
fn fill(list: &Element, items: &[View], old: &[View]) -> Option<()> {
    let template: HtmlTemplateElement =
        document().get_element_by_id(&list.get_attribute("data-items")?)?.unchecked_into();
    let blank = View::default();
    let mut old = old.iter();
    let mut next = list.first_element_child();
    for item in items {
        let mut shown = old.next().unwrap_or(&blank);
        while shown.number != item.number
            && let Some(gone) = next
        {
            next = gone.next_element_sibling();
            gone.remove();
            shown = old.next().unwrap_or(&blank);
        }
        if let Some(child) = next {
            if item != shown {
                apply(item, shown, Some(&child));
            }
            next = child.next_element_sibling();
        } else {
            let child =
                document().import_node_with_deep(&*template.content().first_element_child()?, true).ok()?;
            apply(item, &blank, Some(child.unchecked_ref()));
            list.append_child(&child).ok()?;
        }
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

fn set(target: &Element, property: &Property) {
    let input: &HtmlInputElement = target.unchecked_ref();
    match property {
        Property::Text(text) => {
            let words = Some(text.spell(&Words));
            if target.text_content() != words {
                target.set_text_content(words.as_deref());
            }
        }
        Property::Label(name, text) => _ = target.set_attribute(name, &text.spell(&Words)),
        Property::Attribute(name, value) => _ = target.set_attribute(name, value),
        Property::Flag(name, true) => _ = target.set_attribute(name, "true"),
        Property::Flag(name, false) => _ = target.remove_attribute(name),
        Property::Style(name, value) => _ = input.style().set_property(name, value),
        Property::Measure(name, number, unit) => {
            _ = input.style().set_property(name, &(number_text(*number) + unit))
        }
        Property::Value(value) if input.value() != *value => input.set_value(value),
        Property::Value(_) => {}
        Property::Checked(is_checked) => input.set_checked(*is_checked),
        Property::Open(true) => {
            let _ = target.unchecked_ref::<HtmlDialogElement>().show_modal();
            element(Id::DialogBody).set_scroll_top(0);
        }
        Property::Open(false) => target.unchecked_ref::<HtmlDialogElement>().close(),
    }
}

pub(super) fn reveal(id: Id) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).scroll_into_view_with_scroll_into_view_options(&options);
}
