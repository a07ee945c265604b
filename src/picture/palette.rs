//! Names the colours that were seen.

use strum::VariantArray;

use crate::notation::colour::{Colour, assign};

/// How discs of each colour look in pictures, besides as Fourfall draws them.
fn samples(colour: Colour) -> &'static [[u8; 3]] {
    match colour {
        Colour::Red => &[[220, 30, 35], [140, 20, 20], [175, 38, 60]],
        Colour::Yellow => &[[200, 175, 20], [225, 205, 95], [240, 175, 20]],
        Colour::Green => &[[30, 150, 70], [35, 90, 35], [130, 200, 50]],
        Colour::Purple => &[[120, 40, 170], [165, 20, 160]],
        Colour::Orange => &[[235, 105, 25]],
        Colour::Blue => &[[30, 80, 220], [10, 140, 175], [105, 110, 235]],
        Colour::Pink => &[[255, 0, 130]],
        Colour::Brown => &[[120, 65, 30], [85, 55, 35]],
        Colour::Black => &[[25, 25, 28]],
        Colour::White => &[[165, 165, 165]],
    }
}

/// Its hue and paleness, which dim light leaves alone, and then its brightness.
fn features(rgb: [u8; 3]) -> [f32; 4] {
    let [red, green, blue] = rgb.map(|part| f32::from(part) / 255.0);
    let brightness = red.max(green).max(blue);
    let full = brightness.max(0.3);
    [red / full, green / full, blue / full, brightness / 2.0]
}

fn unlikeness(seen: [u8; 3], colour: Colour) -> f32 {
    let apart =
        |sample: &[u8; 3]| features(seen).iter().zip(features(*sample)).map(|(a, b)| (a - b) * (a - b)).sum();
    samples(colour).iter().map(apart).fold(apart(&colour.rgb()), f32::min)
}

/// Two that differ. A side without discs gets the first that is free.
pub(super) fn named(seen: [Option<[u8; 3]>; 2]) -> [Colour; 2] {
    let cost_of = |side: usize, colour: Colour| seen[side].map_or(0.0, |seen| unlikeness(seen, colour));
    let mut best = [None, None];
    let mut best_cost = f32::MAX;
    for &first in Colour::VARIANTS {
        for &second in Colour::VARIANTS.iter().filter(|&&second| second != first) {
            let cost = cost_of(0, first) + cost_of(1, second);
            if cost < best_cost {
                best = [seen[0].and(Some(first)), seen[1].and(Some(second))];
                best_cost = cost;
            }
        }
    }
    let colours = assign(&best, 2);
    [colours[0], colours[1]]
}

#[test]
fn each_colour_keeps_its_name_in_dim_light_and_two_never_share_one() {
    for &colour in Colour::VARIANTS {
        let dim = colour.rgb().map(|part| part - part / 6);
        assert_eq!(named([Some(dim), None])[0], colour);
    }
    assert_eq!(named([Some([230, 75, 30]), Some([220, 30, 35])]), [Colour::Orange, Colour::Red]);
    assert_eq!(named([Some([250, 210, 30]), None]), [Colour::Yellow, Colour::Red]);
}
