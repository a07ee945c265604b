//! What the player has earned changes only by a game that they finish, and the longest streaks never fall.

use std::collections::{BTreeMap, BTreeSet};

use crate::ai::Opponent;
use crate::app::profile::Profile;
use crate::app::profile::journal::Finish;
use crate::app::profile::record::Record;
use crate::app::profile::save::Save;
use crate::app::profile::storage::Storage;
use crate::app::tests::tab::{Memory, Tab};
use crate::coach::rating::Rating;
use crate::game::Outcome;

/// A game's id, and whether it was won.
pub(super) type Ending = (String, bool);

#[derive(Debug, PartialEq)]
pub(super) struct Earned {
    endings: BTreeSet<Ending>,
    records: Vec<Record>,
    rating: Rating,
    longest_streaks: [u32; 2],
}

impl Earned {
    pub fn of(profile: &Profile) -> Earned {
        let results = profile.results().iter().map(|dated| &dated.result);
        let records = profile.records();
        Earned {
            endings: results.map(|result| (result.game.clone(), result.finish == Finish::Won)).collect(),
            records: Opponent::all().map(|opponent| records.against(opponent)).collect(),
            rating: profile.ladder_rating().now(),
            longest_streaks: [profile.progress.best_streak, profile.progress.most_days_in_a_row()],
        }
    }
}

/// The device's store and the tab's own, without the games that are going on.
#[derive(PartialEq)]
pub(super) struct Stores([BTreeMap<String, String>; 2]);

impl Stores {
    pub fn of(tab: &Tab) -> Stores {
        Stores([&tab.memory, &tab.own].map(|memory| {
            let disk = memory.0.borrow();
            let matters =
                |text: &str| ["result=", "journal=", "streak="].iter().any(|field| text.contains(field));
            let items = disk.items.iter().filter(|(key, text)| !key.ends_with("session") && matters(text));
            items.map(|(key, text)| (key.clone(), text.clone())).collect()
        }))
    }

    fn earned(&self) -> Earned {
        let [device, tab] = self.0.clone().map(|items| {
            let memory = Memory::default();
            memory.0.borrow_mut().items = items;
            Box::new(memory)
        });
        let mut profile = Profile::new(Storage::new(device, tab));
        profile.store_waiting(&mut fastrand::Rng::with_seed(0));
        Earned::of(&profile)
    }
}

/// What a game adds to the record, if it is over.
pub(super) fn ending(save: &Save) -> Option<Ending> {
    let (you, _) = save.participants.duel()?;
    Some((save.counts_as()?.into(), save.game.outcome()? == Outcome::Win(you)))
}

/// `played` are the endings that have come about on the board of any tab. Says how many results are new.
pub(super) fn check(before: &Stores, after: &Stores, played: &BTreeSet<Ending>) -> usize {
    if before == after {
        return 0;
    }
    let old = before.earned();
    let new = after.earned();
    assert!(new.endings.is_superset(&old.endings) && new.endings.is_subset(played), "{old:?} became {new:?}");
    if new.endings == old.endings {
        assert_eq!((&new.records, new.rating), (&old.records, old.rating));
    }
    assert!(
        new.longest_streaks.iter().zip(old.longest_streaks).all(|(&new, old)| new >= old),
        "{old:?} became {new:?}"
    );
    new.endings.len() - old.endings.len()
}
