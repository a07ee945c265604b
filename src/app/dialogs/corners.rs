//! The whole picture, on which the player marks where the board is.

use serde::{Deserialize, Serialize};

use super::dialog::Dialog;
use crate::app::context::Context;
use crate::app::input::control::{Value, actions};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::picture::geometry::{Point, corners, point};
use crate::words::say;

/// Where one corner is put, as shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub corner: usize,
    pub at: Point,
}

impl Value for Placed {
    fn read(text: &str) -> Option<Placed> {
        let numbers: Vec<u16> = text.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [corner @ 0..4, x, y] = numbers[..] else { return None };
        Some(Placed { corner: corner.into(), at: point(x.min(1000).into(), y.min(1000).into()) * 0.001 })
    }

    fn write(&self) -> String {
        format!("{},{}", self.corner, thousandths(self.at))
    }
}

fn thousandths(at: Point) -> String {
    format!("{},{}", (at.x * 1000.0) as u16, (at.y * 1000.0) as u16)
}

actions! {
    enum CornersAction {
        "corner" => Place(placed: Placed),
        "read-corners" => Read,
    }
}

/// A reload closes it, since no picture is stored.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Corners {
    #[serde(skip)]
    picture: String,
    #[serde(skip)]
    outline: [Point; 4],
}

/// The same four, clockwise from the top left, however the player has crossed them.
fn in_order(mut outline: [Point; 4]) -> [Point; 4] {
    outline.sort_by(|a, b| a.y.total_cmp(&b.y));
    outline[..2].sort_by(|a, b| a.x.total_cmp(&b.x));
    outline[2..].sort_by(|a, b| b.x.total_cmp(&a.x));
    outline
}

impl Dialog for Corners {
    type Action = CornersAction;

    fn open(name: &str, screens: &mut Screens, _cx: &mut Context) -> Option<Corners> {
        if name != "corners" {
            return None;
        }
        let sight = screens.copy()?.sight.as_ref()?;
        let middle = corners(0.6, 0.6).map(|corner| corner + point(0.2, 0.2));
        let found = sight.reading.as_ref().map_or(middle, |reading| reading.outline);
        let outline = found.map(|corner| point(corner.x.clamp(0.0, 1.0), corner.y.clamp(0.0, 1.0)));
        Some(Corners { picture: sight.whole.clone(), outline })
    }

    fn name(&self) -> &'static str {
        "corners"
    }

    fn view(&self, view: &mut View, _cx: &Context) {
        view.attribute(Id::WholePicture, "src", &self.picture);
        view.attribute(Id::Outline, "points", in_order(self.outline).map(thousandths).join(" "));
        let handle = |(corner, &at): (usize, &Point)| {
            let mut handle = View::default();
            handle.attribute(Target::Item, "data-corner", corner.to_string());
            handle.label(Target::Item, say!("corner", number = corner + 1));
            handle.style(Target::Item, "--x", ((at.x * 1000.0) as u16).to_string());
            handle.style(Target::Item, "--y", ((at.y * 1000.0) as u16).to_string());
            handle
        };
        view.list(Id::Handles, self.outline.iter().enumerate().map(handle));
    }

    fn act(&mut self, action: CornersAction, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        match action {
            CornersAction::Place(Placed { corner, at }) => self.outline[corner] = at,
            CornersAction::Read => screens.copy()?.read_picture(Some(in_order(self.outline)), cx),
        }
        None
    }

    fn refresh(&mut self, screens: &Screens, _cx: &mut Context) -> bool {
        screens.shows_picture()
    }
}
