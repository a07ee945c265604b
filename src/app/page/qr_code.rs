//! A link as a QR code.

use qrcodegen::QrCodeEcc;

use super::element::Id;
use super::view::View;

/// The empty squares around it.
const MARGIN: i32 = 4;

pub(crate) struct QrCode {
    /// In squares.
    side: i32,
    /// The dark squares, as an SVG path.
    path: String,
}

impl QrCode {
    /// `None` if no code holds so much.
    pub fn of(link: &str) -> Option<QrCode> {
        let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in 0..code.size() {
                if code.get_module(x, y) {
                    path += &format!("M{x} {y}h1v1h-1z");
                }
            }
        }
        Some(QrCode { side: code.size(), path })
    }

    pub fn view(&self, view: &mut View, picture: Id, path: Id) {
        view.attribute(picture, "viewBox", format!("-{MARGIN} -{MARGIN} {0} {0}", self.side + 2 * MARGIN));
        view.attribute(path, "d", &self.path);
    }
}
