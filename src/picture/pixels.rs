//! A picture's pixels, and how to look at them smaller or from another angle.

use wide::f32x4;

use super::geometry::{Perspective, Point, middle_of, point};

/// Red, green, blue, and how much of the pixel lies inside the original picture. The first three are multiplied by the last.
pub(crate) type Pixel = [u8; 4];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row from the top.
    pub pixels: Vec<Pixel>,
}

impl Picture {
    /// From four bytes a pixel. What is transparent becomes white, as most viewers show it.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Picture {
        let mut pixels = Vec::with_capacity(width * height);
        for &[red, green, blue, alpha] in bytes.as_chunks().0 {
            let on_white = |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
            pixels.push([on_white(red), on_white(green), on_white(blue), 255]);
        }
        pixels.resize(width * height, [0; 4]);
        Picture { width, height, pixels }
    }

    pub fn drawn(width: usize, height: usize, mut colour_at: impl FnMut(usize, usize) -> f32x4) -> Picture {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            for x in 0..width {
                pixels.push(colour_at(x, y).round_int().to_array().map(|part| part.clamp(0, 255) as u8));
            }
        }
        Picture { width, height, pixels }
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// Beyond the edge, the edge's.
    pub fn pixel(&self, x: usize, y: usize) -> f32x4 {
        let index = y.min(self.height - 1) * self.width + x.min(self.width - 1);
        f32x4::from(self.pixels[index].map(f32::from))
    }

    /// Between the four nearest pixels.
    pub fn colour_at(&self, at: Point) -> f32x4 {
        if !self.contains(at) {
            return f32x4::ZERO;
        }
        let x = (at.x - 0.5).max(0.0);
        let y = (at.y - 0.5).max(0.0);
        let left = x as usize;
        let top = y as usize;
        let across = x - left as f32;
        let down = y - top as f32;
        let row = |y: usize| self.pixel(left, y) * (1.0 - across) + self.pixel(left + 1, y) * across;
        row(top) * (1.0 - down) + row(top + 1) * down
    }

    pub fn halved(&self) -> Picture {
        Picture::drawn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| {
            let row = |y: usize| self.pixel(2 * x, y) + self.pixel(2 * x + 1, y);
            (row(2 * y) + row(2 * y + 1)) * 0.25
        })
    }
}

/// A picture, and copies of it that are each half the size of the one before.
pub(crate) struct Pyramid {
    pub levels: Vec<Picture>,
}

impl Pyramid {
    /// The finder sees nothing in a copy that is narrower than this.
    const NARROWEST: usize = 36;

    pub fn new(picture: Picture) -> Pyramid {
        let mut levels = vec![picture];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 2 * Self::NARROWEST)
        {
            levels.push(last.halved());
        }
        Pyramid { levels }
    }

    pub fn whole(&self) -> &Picture {
        &self.levels[0]
    }

    /// A new picture, whose pixels lie in the whole one where `seen` says.
    pub fn view(&self, seen: Perspective, width: usize, height: usize) -> Picture {
        let step = seen.scale_at(point(width as f32 / 2.0, height as f32 / 2.0));
        // Steps of two pixels or more would miss thin lines.
        let level = (step.log2() as usize).min(self.levels.len() - 1);
        let seen = seen.then(Perspective::zoom(0.5f32.powi(level as i32)));
        let picture = &self.levels[level];
        Picture::drawn(width, height, |x, y| picture.colour_at(seen.of(middle_of(x, y))))
    }
}
