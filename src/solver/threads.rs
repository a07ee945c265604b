//! Several threads on one question. All start at the root and share the table; each claims the large subtrees that it
//! enters, and leaves those that another has claimed until last.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::bits::Bits;

const SLOT_BITS: u32 = 12;

/// Claims only steer the threads, so one that is lost or mistaken changes no score.
pub(super) struct Claims {
    slots: [AtomicU64; 1 << SLOT_BITS],
}

pub(super) struct Claim<'a> {
    slot: &'a AtomicU64,
    hash: u64,
}

/// A claim that is given up when this is dropped. It is empty where another thread was there first.
pub(super) struct Held<'a> {
    slot: Option<&'a AtomicU64>,
}

impl Claims {
    pub fn new() -> Claims {
        Claims { slots: [const { AtomicU64::new(0) }; _] }
    }

    #[inline(always)]
    pub fn of<B: Bits>(&self, key: B) -> Claim<'_> {
        let key: u128 = key.into();
        let hash = (key as u64 ^ ((key >> 64) as u64).rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Claim { slot: &self.slots[(hash >> (64 - SLOT_BITS)) as usize], hash }
    }
}

impl<'a> Claim<'a> {
    #[inline(always)]
    pub fn is_taken(&self) -> bool {
        self.slot.load(Relaxed) == self.hash
    }

    #[inline(always)]
    pub fn take(self) -> Held<'a> {
        let is_first = self.slot.compare_exchange(0, self.hash, Relaxed, Relaxed).is_ok();
        Held { slot: is_first.then_some(self.slot) }
    }
}

impl Drop for Held<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(slot) = self.slot {
            slot.store(0, Relaxed);
        }
    }
}

/// Runs `slice` on a thread for each of `states`, again and again, until one has the answer or all have done `slices`.
/// A slice starts at the root, and so learns from the table what the others have settled meanwhile.
pub(super) fn work<M: Send, T: Send + Sync>(
    states: &mut [M],
    slices: u64,
    slice: impl Fn(&mut M, &Claims) -> Option<T> + Sync,
) -> Option<T> {
    let claims = Claims::new();
    let answer = std::sync::OnceLock::new();
    let started = AtomicU64::new(0);
    let run = |state: &mut M| {
        while answer.get().is_none() && started.fetch_add(1, Relaxed) < slices {
            if let Some(found) = slice(state, &claims) {
                answer.get_or_init(|| found);
            }
        }
    };
    let (own, others) = states.split_first_mut()?;
    std::thread::scope(|scope| {
        for state in others {
            // Where memory is short, fewer threads do the same work, down to this one alone.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || run(state));
        }
        run(own);
    });
    answer.into_inner()
}

#[test]
fn the_work_goes_on_without_a_further_thread() {
    let worker = work(&mut [()], 1, |(), _claims| Some(std::thread::current().id()));
    assert_eq!(worker, Some(std::thread::current().id()));
}
