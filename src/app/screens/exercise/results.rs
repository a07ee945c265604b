//! What a try at an exercise leaves in the profile.

use crate::app::context::{Context, Download};
use crate::app::learn::openings::Learnt;
use crate::app::learn::schedule::Schedule;
use crate::app::learn::source::{Picked, Source};
use crate::app::profile::daily::Mark;
use crate::app::profile::journal::Event;
use crate::coach::repertoire::{Coverage, Opening};

/// A try is decided once: by its first slip or hint, or by its clean end. Says whether it counts for the rating.
pub(super) fn decide(source: &Source, is_clean: bool, cx: &mut Context) -> bool {
    let mut against = None;
    if let Source::Puzzle { number, rating, .. } = *source {
        cx.profile.change_progress(|progress| {
            if !progress.has_tried(number) {
                against = rating;
            }
            if !is_clean {
                progress.miss_puzzle(number);
            }
        });
    }
    if let Source::Placement(level) = source
        && is_clean
    {
        cx.profile.change_progress(|progress| progress.placed = progress.placed.max(level.next()));
    }
    if let Some(card) = source.card() {
        let now = cx.moment.seconds();
        let weeks_away = against.map_or(0, |_| cx.profile.puzzle_rating().weeks_since_last(now));
        cx.profile.note(Event::Tried { card, is_clean, against, weeks_away }, now);
    }
    against.is_some()
}

pub(super) fn mark(source: &Source, mark: Mark, cx: &mut Context) {
    match *source {
        Source::Puzzle { number, picked, .. } => cx.profile.change_progress(|progress| {
            if mark == Mark::Solved {
                progress.solve_puzzle(number);
            }
            if let Picked::OnDay(day, tier) = picked {
                progress.mark_daily(day, tier, mark);
            }
        }),
        Source::Lesson { number, step, steps, .. } if mark == Mark::Solved => {
            cx.profile.change_progress(|progress| progress.solve_step(number, step, steps));
        }
        _ => {}
    }
}

/// After one of the first player's lines has been asked from memory.
pub(super) fn coverage(source: &Source, cx: &Context) -> Option<Coverage> {
    let Source::Line(drill) = source else { return None };
    let Download::Ready(library) = &cx.library else { return None };
    if drill.known.is_some() || Opening::of(&drill.line) != Opening::First {
        return None;
    }
    Some(Learnt::of(&Schedule::of(&cx.profile, cx.moment.seconds())).coverage(&library.lines))
}
