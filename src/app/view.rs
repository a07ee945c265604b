//! What the page should show, as plain data: properties of named elements, and lists of such views.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Text,
    Value,
    /// For this and `Open`, any value but the empty one means yes.
    Checked,
    Open,
    Attribute(&'static str),
    /// An attribute that is there unless the value is empty.
    Flag(&'static str),
    Style(&'static str),
}

/// `target` is an element's id; within a list's item it is a `data-slot`, or empty for the item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub target: &'static str,
    pub property: Property,
    pub value: String,
}

/// Each list's items are copies of the `<template>` that its element's `data-items` names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    pub patches: Vec<Patch>,
    pub lists: Vec<(&'static str, Vec<View>)>,
}

impl View {
    /// A view that `fill` has filled.
    pub fn of(fill: impl FnOnce(&mut View) -> &mut View) -> View {
        let mut view = View::default();
        fill(&mut view);
        view
    }

    #[inline(never)]
    fn set(&mut self, target: &'static str, property: Property, value: &str) -> &mut View {
        self.patches.push(Patch { target, property, value: value.into() });
        self
    }

    pub fn text(&mut self, target: &'static str, text: &str) -> &mut View {
        self.set(target, Property::Text, text)
    }

    pub fn value(&mut self, target: &'static str, value: &str) -> &mut View {
        self.set(target, Property::Value, value)
    }

    pub fn attribute(&mut self, target: &'static str, name: &'static str, value: &str) -> &mut View {
        self.set(target, Property::Attribute(name), value)
    }

    pub fn style(&mut self, target: &'static str, name: &'static str, value: &str) -> &mut View {
        self.set(target, Property::Style(name), value)
    }

    fn switch(&mut self, target: &'static str, property: Property, is_on: bool) -> &mut View {
        self.set(target, property, if is_on { "true" } else { "" })
    }

    pub fn flag(&mut self, target: &'static str, name: &'static str, is_on: bool) -> &mut View {
        self.switch(target, Property::Flag(name), is_on)
    }

    pub fn checked(&mut self, target: &'static str, is_checked: bool) -> &mut View {
        self.switch(target, Property::Checked, is_checked)
    }

    pub fn open(&mut self, target: &'static str, is_open: bool) -> &mut View {
        self.switch(target, Property::Open, is_open)
    }

    pub fn shown(&mut self, target: &'static str, is_shown: bool) -> &mut View {
        self.flag(target, "hidden", !is_shown)
    }

    pub fn enabled(&mut self, target: &'static str, is_enabled: bool) -> &mut View {
        self.flag(target, "disabled", !is_enabled)
    }

    pub fn pressed(&mut self, target: &'static str, is_pressed: bool) -> &mut View {
        self.attribute(target, "aria-pressed", if is_pressed { "true" } else { "false" })
    }

    /// The value that the control sends with its action.
    pub fn sends(&mut self, target: &'static str, value: impl std::fmt::Display) -> &mut View {
        self.attribute(target, "value", &value.to_string())
    }

    pub fn list(&mut self, target: &'static str, items: impl IntoIterator<Item = View>) -> &mut View {
        self.lists.push((target, items.into_iter().collect()));
        self
    }

    /// A `<select>`'s options, as values and labels.
    pub fn options(&mut self, target: &'static str, options: Vec<(String, String)>) -> &mut View {
        self.list(
            target,
            options.iter().map(|(value, label)| View::of(|option| option.sends("", value).text("", label))),
        )
    }

    /// An item of a list of radio buttons.
    pub fn choice(action: &str, value: impl std::fmt::Display, label: &str, is_chosen: bool) -> View {
        View::of(|item| {
            item.attribute("input", "name", action)
                .sends("input", value)
                .checked("input", is_chosen)
                .text("label", label)
        })
    }
}

/// A clause as a sentence of its own.
pub(crate) fn sentence(clause: &dyn std::fmt::Display) -> String {
    crate::ai::coach::capital(&format!("{clause}."))
}
