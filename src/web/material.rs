//! What the board is made of. The style sheet says, so that a finish is described in one place.

use super::browser::{element, window};
use crate::app::page::element::Id;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Material {
    pub face: String,
    pub shade: String,
    pub shine: String,
    /// Empty for a material without grain.
    pub grain: String,
}

impl Material {
    pub fn current() -> Material {
        let Ok(Some(style)) = window().get_computed_style(&element(Id::Root)) else {
            return Material::default();
        };
        let token = |name: &str| style.get_property_value(name).unwrap_or_default().trim().to_owned();
        Material {
            face: token("--board"),
            shade: token("--board-shade"),
            shine: token("--board-shine"),
            grain: token("--board-grain"),
        }
    }
}
