//! What the player is told in passing. A notice stays until it has been in view long enough to be
//! read and the player has gone on to something else. What lasts as long as its cause, such as full
//! storage, is not here: the view derives it.

use crate::words::Text;

const READING_MILLIS: f64 = 2500.0;
const MOST_NOTICES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    News,
    Warning,
    /// The answer to the latest gesture, which takes the place of the answer before.
    Refusal,
}

#[derive(Debug)]
pub(crate) struct Notice {
    /// New each time, so that the same words are announced again.
    pub number: u32,
    pub tone: Tone,
    pub text: Text,
    in_view_since: Option<f64>,
    is_passed: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    pub all: Vec<Notice>,
    /// How many there have been.
    pub count: u32,
}

impl Notices {
    pub fn add(&mut self, tone: Tone, text: Text) {
        if tone == Tone::Refusal {
            self.drop_refusal();
        }
        self.all.retain(|notice| notice.text != text);
        if self.all.len() == MOST_NOTICES {
            self.all.remove(0);
        }
        self.count += 1;
        self.all.push(Notice { number: self.count, tone, text, in_view_since: None, is_passed: false });
    }

    /// For when what was refused has gone, such as a form.
    pub fn drop_refusal(&mut self) {
        self.all.retain(|notice| notice.tone != Tone::Refusal);
    }

    /// For when the game that the news was about has gone.
    pub fn drop_old_news(&mut self) {
        self.all.retain(|notice| notice.tone == Tone::Warning || !notice.is_passed);
    }

    /// The player has done something since these were given.
    pub fn pass(&mut self) {
        for notice in &mut self.all {
            notice.is_passed = true;
        }
    }

    pub fn age(&mut self, is_in_view: bool, now: f64) {
        self.all.retain(|notice| notice.end().is_none_or(|end| now < end));
        for notice in &mut self.all {
            notice.in_view_since = is_in_view.then(|| notice.in_view_since.unwrap_or(now));
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        self.all.iter().filter_map(Notice::end).reduce(f64::min)
    }
}

impl Notice {
    fn end(&self) -> Option<f64> {
        if self.is_passed { Some(self.in_view_since? + READING_MILLIS) } else { None }
    }
}
