//! The board on the screen: where it lies, what moves on it, and what is drawn over it.

mod animation;
mod camera;
mod columns;
mod layout;
mod picture;
mod scene;

pub(crate) use animation::{Animation, Sprite};
pub(crate) use camera::Camera;
pub(crate) use columns::{describe_board, describe_cell, view_columns};
pub(crate) use layout::{Layout, Rect, SMALL_CELL};
pub(crate) use picture::{paint_board, paint_variant};
pub(crate) use scene::{Marker, Scene, last_cell};
