//! What the page should show, as plain data: properties of named elements, and lists of such views.

use std::mem::discriminant;

use super::element::Target;
use crate::app::input::control::{Control, Value};
use crate::words::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    Text(Text),
    /// An attribute that is read out, such as `aria-label`.
    Label(&'static str, Text),
    Attribute(&'static str, String),
    /// An attribute that is there or not.
    Flag(&'static str, bool),
    Style(&'static str, String),
    /// A checkbox takes `true` or `false`, and a radio button is checked if this is its own.
    Value(String),
    Checked(bool),
    Open(bool),
    /// Of the elements within that have this attribute, shows only those in which it has this word.
    Only(&'static str, &'static str),
}

impl Property {
    /// Whether the two set the same thing, to whatever values.
    fn replaces(&self, other: &Property) -> bool {
        match (self, other) {
            (Property::Label(name, _), Property::Label(other, _))
            | (Property::Attribute(name, _), Property::Attribute(other, _))
            | (Property::Flag(name, _), Property::Flag(other, _))
            | (Property::Style(name, _), Property::Style(other, _))
            | (Property::Only(name, _), Property::Only(other, _)) => name == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// Each list's items are copies of the `<template>` that its element's `data-items` names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    pub patches: Vec<(Target, Property)>,
    pub lists: Vec<(Target, Vec<View>)>,
    /// An item with a new number gets a new element, which a live region announces whatever it says.
    pub number: u32,
}

impl View {
    /// A list's item that is only words.
    pub fn of_text(text: Text) -> View {
        let mut item = View::default();
        item.text(Target::Item, text);
        item
    }

    /// One of a `<select>`'s options.
    pub fn option(value: &impl Value, label: Text) -> View {
        let mut option = View::of_text(label);
        option.attribute(Target::Item, "value", value.write());
        option
    }

    /// What is left differs from any view in all its words, so they are spelt out again.
    pub fn forget_words(&mut self) {
        self.patches.retain(|(_, property)| !matches!(property, Property::Text(_) | Property::Label(..)));
        for item in self.lists.iter_mut().flat_map(|(_, items)| items) {
            item.forget_words();
        }
    }

    /// The page applies only what has changed, so an earlier value that stayed in the view could show through.
    fn set(&mut self, target: Target, property: Property) {
        self.patches.retain(|(other, old)| *other != target || !property.replaces(old));
        self.patches.push((target, property));
    }

    pub fn text(&mut self, target: impl Into<Target>, text: impl Into<Text>) {
        self.set(target.into(), Property::Text(text.into()));
    }

    /// The accessible name.
    pub fn label(&mut self, target: impl Into<Target>, name: Text) {
        self.set(target.into(), Property::Label("aria-label", name));
    }

    pub fn description(&mut self, target: impl Into<Target>, description: Text) {
        self.set(target.into(), Property::Label("aria-description", description));
    }

    /// Words that the style sheet draws. They only repeat, in short, a part of their control's name.
    pub fn badge(&mut self, target: impl Into<Target>, words: Text) {
        self.set(target.into(), Property::Label("data-badge", words));
    }

    pub fn attribute(&mut self, target: impl Into<Target>, name: &'static str, value: impl Into<String>) {
        self.set(target.into(), Property::Attribute(name, value.into()));
    }

    pub fn flag(&mut self, target: impl Into<Target>, name: &'static str, is_on: bool) {
        self.set(target.into(), Property::Flag(name, is_on));
    }

    pub fn style(&mut self, target: impl Into<Target>, name: &'static str, value: String) {
        self.set(target.into(), Property::Style(name, value));
    }

    pub fn value(&mut self, target: impl Into<Target>, value: &impl Value) {
        self.set(target.into(), Property::Value(value.write()));
    }

    pub fn checked(&mut self, target: impl Into<Target>, is_checked: bool) {
        self.set(target.into(), Property::Checked(is_checked));
    }

    pub fn open(&mut self, target: impl Into<Target>, is_open: bool) {
        self.set(target.into(), Property::Open(is_open));
    }

    pub fn only(&mut self, target: impl Into<Target>, attribute: &'static str, word: &'static str) {
        self.set(target.into(), Property::Only(attribute, word));
    }

    pub fn shown(&mut self, target: impl Into<Target>, is_shown: bool) {
        self.flag(target, "hidden", !is_shown);
    }

    /// For a button. It can keep the focus, which would otherwise jump to where the next key does harm.
    pub fn enabled(&mut self, target: impl Into<Target>, is_enabled: bool) {
        self.flag(target, "aria-disabled", !is_enabled);
    }

    /// For a field.
    pub fn editable(&mut self, target: impl Into<Target>, is_editable: bool) {
        self.flag(target, "disabled", !is_editable);
    }

    pub fn pressed(&mut self, target: impl Into<Target>, is_pressed: bool) {
        self.attribute(target, "aria-pressed", is_pressed.to_string());
    }

    /// Of a row of like controls, only one is a stop for the Tab key.
    pub fn tab_stop(&mut self, target: impl Into<Target>, is_stop: bool) {
        self.attribute(target, "tabindex", if is_stop { "0" } else { "-1" });
    }

    /// Makes a control do `action`.
    pub fn does(&mut self, target: impl Into<Target>, action: impl Into<Control>) {
        let target = target.into();
        let Control { name, value } = action.into();
        self.attribute(target, "name", name);
        self.attribute(target, "value", value);
    }

    pub fn list(&mut self, target: impl Into<Target>, items: impl IntoIterator<Item = View>) {
        self.lists.push((target.into(), items.into_iter().collect()));
    }
}
