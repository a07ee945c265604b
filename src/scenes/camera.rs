//! Where the camera stands, and what light and a lens do to a picture.

use wide::f32x4;

use super::canvas::{Canvas, Shape, direction};
use super::dice::Dice;
use super::tint::{Tint, cloud};
use crate::picture::geometry::{Perspective, Point, corners, middle_of, point};
use crate::picture::pixels::Picture;

pub(super) struct Viewpoint {
    /// From the board's cells to the picture, where a cell is about one wide.
    pub seen: Perspective,
    /// How far something one cell behind the board seems shifted.
    pub slant: Point,
}

impl Viewpoint {
    pub fn straight(dice: &mut Dice) -> Viewpoint {
        let stretch = if dice.chance(0.2) { dice.size(0.78, 1.28) } else { 1.0 };
        let seen = Perspective::flat(Point::default(), point(stretch, 0.0), point(0.0, 1.0 / stretch));
        Viewpoint { seen, slant: Point::default() }
    }

    /// From up to 50 degrees to the side or above, and tilted by up to 25.
    pub fn any(dice: &mut Dice, size: Point) -> Viewpoint {
        let side = direction(dice.around(0.9));
        let above = direction(0.15 + dice.around(0.7));
        let tilt = if dice.chance(0.3) { dice.around(0.45) } else { dice.around(0.1) };
        let tilt = direction(tilt);
        let distance = size.x.max(size.y) * dice.size(1.1, 5.0);
        let stretch = dice.between(0.97, 1.2);
        let from = corners(size.x, size.y);
        let to = from.map(|corner| {
            let x = (corner.x - size.x / 2.0) * stretch;
            let y = corner.y - size.y / 2.0;
            let depth = x * side.y * above.x + y * above.y;
            let at = point(x * side.x, y * above.x - x * side.y * above.y) * (distance / (distance + depth));
            point(at.x * tilt.x - at.y * tilt.y, at.x * tilt.y + at.y * tilt.x)
        });
        let seen = Perspective::between(from, to).expect("a rectangle has a perspective");
        Viewpoint { seen, slant: point(-side.y / side.x, -above.y / above.x) }
    }
}

/// Uneven light, the edge of a shadow, and glare.
pub(super) fn light(canvas: &mut Canvas, dice: &mut Dice) {
    let level = if dice.chance(0.3) { dice.between(0.3, 0.8) } else { dice.between(0.8, 1.2) };
    let unevenness = dice.size(0.1, 0.9);
    let fineness = dice.size(0.08, 0.35);
    let seed = dice.seed() as u32;
    let shadow = Shape::block(dice.within(canvas.from, canvas.to), point(dice.size(1.0, 9.0), 9.0), 0.0);
    let shadow = shadow.turned(dice.angle());
    let depth = if dice.chance(0.2) { dice.between(0.2, 0.55) } else { 0.0 };
    let sharpness = dice.size(0.5, 8.0);
    let glare = dice.within(canvas.from, canvas.to);
    let width = dice.size(0.6, 3.5);
    let strength = if dice.chance(0.35) { dice.between(0.1, 0.5) } else { 0.0 };
    canvas.change(|at, tint| {
        let opacity = tint.parts()[3];
        if opacity == 0.0 {
            return tint;
        }
        let shade = 1.0 - depth * (0.5 - shadow.distance(at) * sharpness).clamp(0.0, 1.0);
        let light = level * shade * (1.0 + unevenness * (cloud(at * fineness, seed) - 0.5));
        let shine = strength / (1.0 + ((at - glare).length() / width).powi(4));
        tint.lit(light).mix(Tint::WHITE.faded(opacity), shine)
    });
}

/// A colour cast, haze, blur, sharpening and grain.
pub(super) fn expose(canvas: &mut Canvas, dice: &mut Dice) {
    let warmth = dice.around(0.3);
    // A camera brightens a dark room, and spares what is bright already.
    let light: f32 = canvas.pixels.iter().map(|tint| tint.parts()[1]).sum();
    let gain = (0.45 * canvas.pixels.len() as f32 / light).clamp(1.0, 4.0) * dice.size(0.7, 1.3);
    let cast = Tint::rgb(1.0 + warmth, 1.0 + dice.around(0.1), 1.0 - warmth).lit(dice.between(0.85, 1.15));
    let haze = dice.between(0.0, 0.45).powi(2);
    let paleness = dice.between(-0.2, 0.4);
    for _ in 0..dice.between(0.0, (canvas.scale / 12.0).powi(2).min(5.0)) as usize {
        canvas.soften(0.25);
    }
    let grain = dice.size(0.005, 0.09);
    canvas.change(|_, tint| {
        let [red, green, blue, _] = tint.parts();
        let brightness = (red + green + blue) / 3.0;
        let lift = gain / (1.0 + (gain - 1.0) * red.max(green).max(blue).min(1.0));
        let tint = tint.mix(Tint::grey(brightness), paleness).lit(lift).mix(Tint::grey(0.7), haze);
        let [a, b, c, d, ..] = dice.seed().to_le_bytes().map(|byte| f32::from(byte) / 255.0 - 0.5);
        Tint(tint.0 * cast.0 + f32x4::from_array([a + d, b + d, c + d, 0.0]) * grain)
    });
    canvas.soften(dice.between(-0.2, 0.25));
}

/// As a JPEG does, it may keep the colours only coarsely.
pub(super) fn develop(canvas: &Canvas, dice: &mut Dice) -> Picture {
    let sharp = Picture::drawn(canvas.width, canvas.height, |x, y| {
        canvas.pixels[y * canvas.width + x].over(Tint::WHITE).0 * 255.0
    });
    if dice.chance(0.6) {
        return sharp;
    }
    let coarse = sharp.halved();
    let brightness = |colour: f32x4| (colour * f32x4::from_array([0.3, 0.59, 0.11, 0.0])).reduce_add();
    Picture::drawn(sharp.width, sharp.height, |x, y| {
        let colour = coarse.colour_at(middle_of(x, y) * 0.5);
        let lacking = brightness(sharp.pixel(x, y)) - brightness(colour);
        colour + f32x4::from_array([lacking, lacking, lacking, 0.0])
    })
}
