//! What the processor and the system offer the search: vector instructions, prefetching and large
//! pages. `docs/figures.md` has what each use of `unsafe` earns.
#![allow(unsafe_code)]

use std::sync::atomic::AtomicU64;

use super::node::{Node, Score};
use super::search::{Paused, Search};
use crate::bits::{Bits, Shape};

/// A copy of the search compiled for one set of instructions.
pub(super) trait Instructions: Sized {
    /// How many boards of 64 bits one instruction works on.
    const LANES: usize;

    /// Runs a part of a node that does not recurse, in a frame of its own. Without optimisation, and in a browser, such
    /// parts would otherwise make each of a hundred nested frames so large that the stack overflows. `work` must be marked
    /// to be inlined, or it loses the vector instructions.
    fn apart<T>(work: impl FnOnce() -> T) -> T;

    fn visit<S: Shape>(
        search: &mut Search<S>,
        node: &Node<S::Bits>,
        key: S::Bits,
        goal: Score,
    ) -> Result<Score, Paused>;
}

struct Portable;

impl Instructions for Portable {
    const LANES: usize = if cfg!(any(target_feature = "simd128", target_feature = "neon")) { 2 } else { 1 };

    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(never)]
    fn visit<S: Shape>(
        search: &mut Search<S>,
        node: &Node<S::Bits>,
        key: S::Bits,
        goal: Score,
    ) -> Result<Score, Paused> {
        search.visit::<Self>(node, key, goal)
    }
}

/// Defines a copy for processors that have these features.
#[cfg(target_arch = "x86_64")]
macro_rules! instructions {
    ($name:ident, lanes: $lanes:literal, $($feature:tt),*) => {
        struct $name;

        impl $name {
            #[inline(always)]
            fn is_there() -> bool {
                $(std::is_x86_feature_detected!($feature))&&*
            }
        }

        impl Instructions for $name {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn apart<T>(work: impl FnOnce() -> T) -> T {
                // Only an optimiser inlines this.
                #[inline]
                $(#[target_feature(enable = $feature)])*
                fn compiled<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                // SAFETY: as for `visit`.
                unsafe { compiled(work) }
            }

            #[inline(always)]
            fn visit<S: Shape>(
                search: &mut Search<S>,
                node: &Node<S::Bits>,
                key: S::Bits,
                goal: Score,
            ) -> Result<Score, Paused> {
                $(#[target_feature(enable = $feature)])*
                fn compiled<S: Shape>(
                    search: &mut Search<S>,
                    node: &Node<S::Bits>,
                    key: S::Bits,
                    goal: Score,
                ) -> Result<Score, Paused> {
                    search.visit::<$name>(node, key, goal)
                }
                // SAFETY: the type is private, and a search starts with it only below, after the check.
                unsafe { compiled(search, node, key, goal) }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
instructions!(Avx2, lanes: 4, "avx2", "bmi1", "bmi2", "popcnt", "lzcnt");
#[cfg(target_arch = "x86_64")]
instructions!(Avx512, lanes: 8, "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt", "lzcnt");

#[cfg(test)]
thread_local!(pub(super) static IS_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Runs the best copy that this processor has the instructions for.
pub(super) fn visit<S: Shape>(
    search: &mut Search<S>,
    node: &Node<S::Bits>,
    goal: Score,
) -> Result<Score, Paused> {
    #[cfg(test)]
    if IS_PORTABLE.get() {
        return Portable::visit(search, node, Bits::NONE, goal);
    }
    #[cfg(target_arch = "x86_64")]
    if S::HAS_LANES && Avx512::is_there() {
        return Avx512::visit(search, node, Bits::NONE, goal);
    } else if Avx2::is_there() {
        return Avx2::visit(search, node, Bits::NONE, goal);
    }
    Portable::visit(search, node, Bits::NONE, goal)
}

#[inline(always)]
pub(super) fn prefetch(words: &[AtomicU64], index: usize) {
    let address = words.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it cannot fault on any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    // WebAssembly has no such hint, but the processor runs on past a read whose value nothing needs.
    #[cfg(target_arch = "wasm32")]
    std::hint::black_box(words[index].load(std::sync::atomic::Ordering::Relaxed));
    let _ = address;
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod words {
    use std::ops::Deref;
    use std::sync::atomic::AtomicU64;

    /// Zeroed memory that threads can share, in large pages where the system has them: a table is read at random, and
    /// with small pages most reads would also miss the cache of addresses.
    pub struct Words {
        mapping: memmap2::MmapRaw,
    }

    pub fn reserve(count: usize) -> Option<Words> {
        let mapping = memmap2::MmapMut::map_anon(count.checked_mul(8)?).ok()?;
        #[cfg(target_os = "linux")]
        let _ = mapping.advise(memmap2::Advice::HugePage);
        Some(Words { mapping: mapping.into() })
    }

    impl Words {
        /// The system zeroes each page when it is first used.
        pub fn make_ready(&mut self, _count: usize) {}
    }

    impl Deref for Words {
        type Target = [AtomicU64];

        #[inline(always)]
        fn deref(&self) -> &[AtomicU64] {
            // SAFETY: the mapping begins a page, lives as long as `self`, and is reached only as these atomics.
            unsafe { std::slice::from_raw_parts(self.mapping.as_ptr().cast(), self.mapping.len() / 8) }
        }
    }
}

#[cfg(target_arch = "wasm32")]
pub(super) mod words {
    use std::ops::Deref;
    use std::sync::atomic::AtomicU64;

    /// Memory that is only reserved. The system lends a page of it when that is first written.
    pub struct Words {
        ready: Vec<AtomicU64>,
    }

    pub fn reserve(count: usize) -> Option<Words> {
        let mut ready = Vec::new();
        ready.try_reserve_exact(count).ok()?;
        Some(Words { ready })
    }

    impl Words {
        /// Makes at least `count` words usable. The new ones are zero.
        pub fn make_ready(&mut self, count: usize) {
            self.ready.resize_with(count.max(self.ready.len()), AtomicU64::default);
        }
    }

    impl Deref for Words {
        type Target = [AtomicU64];

        #[inline(always)]
        fn deref(&self) -> &[AtomicU64] {
            &self.ready
        }
    }
}
