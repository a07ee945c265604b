//! What a narrow screen has no room for in its bar.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::dialog::Dialog;
use crate::app::context::Context;
use crate::app::screens::stack::Screens;

#[derive(Serialize, Deserialize)]
pub(crate) struct Menu;

impl Dialog for Menu {
    type Action = Infallible;

    fn open(name: &str, _screens: &mut Screens, _cx: &mut Context) -> Option<Menu> {
        (name == "menu").then_some(Menu)
    }

    fn name(&self) -> &'static str {
        "menu"
    }
}
