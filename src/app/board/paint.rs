//! How each colour of disc looks. All are light enough to stand out on the blue frame.

use crate::notation::colour::Colour;

pub(crate) fn rgb(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Red => [255, 82, 76],
        Colour::Yellow => [255, 210, 46],
        Colour::Green => [61, 214, 122],
        Colour::Purple => [200, 155, 255],
        Colour::Orange => [255, 150, 46],
        Colour::Blue => [110, 210, 255],
        Colour::Pink => [255, 150, 200],
        Colour::Brown => [205, 160, 115],
    }
}

pub(crate) fn css(colour: Colour) -> String {
    let [red, green, blue] = rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
