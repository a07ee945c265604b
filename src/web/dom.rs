//! Applies a `View` to the document, touching only what has changed. Text goes in as text.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement, NodeList};

use super::browser::{document, element};
use super::words::Words;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::{Property, View};

pub(super) fn render(view: &View, shown: &View) {
    apply(view, shown, None);
}

/// `item` is the element of the list item that `view` is for, if any.
fn find(target: Target, item: Option<&Element>) -> Vec<Element> {
    match (target, item) {
        (Target::Id(id), _) => vec![element(id)],
        (Target::Named(name), _) => elements_of(&document().get_elements_by_name(name)),
        (Target::Item, Some(item)) => vec![item.clone()],
        (Target::Slot(slot), Some(item)) => {
            let selector = format!("[data-slot='{}']", <&str>::from(slot));
            Vec::from_iter(item.query_selector(&selector).ok().flatten())
        }
        (Target::Item | Target::Slot(_), None) => Vec::new(),
    }
}

fn elements_of(list: &NodeList) -> Vec<Element> {
    (0..list.length()).filter_map(|index| list.get(index)).map(JsCast::unchecked_into).collect()
}

fn apply(view: &View, shown: &View, item: Option<&Element>) {
    // Lists first, since a `<select>` takes a value only once it has the option.
    for (target, items) in &view.lists {
        let old = shown.lists.iter().find(|(other, _)| other == target).map(|(_, items)| &items[..]);
        if old != Some(items) {
            for list in find(*target, item) {
                fill(&list, items, old.unwrap_or_default());
            }
        }
    }
    for (index, patch) in view.patches.iter().enumerate() {
        let (target, property) = patch;
        // The player can change these behind the view's back.
        let is_live = matches!(property, Property::Value(_) | Property::Checked(_));
        let is_new = shown.patches.get(index) != Some(patch) && !shown.patches.contains(patch);
        if is_live || is_new {
            for element in find(*target, item) {
                set(&element, property);
            }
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
    reveal_current(list);
    Some(())
}

pub(super) fn reveal_current(list: &Element) {
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let current: HtmlElement = current.unchecked_into();
        list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
    }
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

        Property::Value(value) => match input.type_().as_str() {
            "checkbox" => input.set_checked(value == "true"),
            "radio" => input.set_checked(*value == input.value()),
            _ if input.value() != *value => input.set_value(value),
            _ => {}
        },
        Property::Checked(is_checked) => input.set_checked(*is_checked),
        Property::Only(attribute, word) => show_only(target, attribute, word),
        Property::Open(true) => {
            let _ = target.unchecked_ref::<HtmlDialogElement>().show_modal();
            element(Id::DialogBody).set_scroll_top(0);
        }
        Property::Open(false) => target.unchecked_ref::<HtmlDialogElement>().close(),
    }
}

fn show_only(within: &Element, attribute: &str, word: &str) {
    let Ok(list) = within.query_selector_all(&format!("[{attribute}]")) else { return };
    for element in elements_of(&list) {
        let words = element.get_attribute(attribute).unwrap_or_default();
        let _ = element.toggle_attribute_with_force("data-off", words.split(' ').all(|own| own != word));
    }
}

pub(super) fn reveal(id: Id) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element(id).scroll_into_view_with_scroll_into_view_options(&options);
}
