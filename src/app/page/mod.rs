//! What the page should show, as plain data, and the pieces that it is made of.

pub(crate) mod element;
pub(crate) mod face;
pub(crate) mod notices;
pub(crate) mod picture;
pub(crate) mod qr_code;
pub(crate) mod view;
pub(crate) mod widgets;
