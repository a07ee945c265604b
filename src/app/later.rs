//! The border of the first download.
//!
//! The build moves all code that is reached only through `later` into a file that loads after the board is drawn. Until
//! that is there, no dialog or layer exists, and a message that would open one waits.

#[cfg(test)]
thread_local!(pub(crate) static IS_LOADED: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });

/// `scripts/split-program.mjs` finds this function by its name.
#[inline(never)]
pub(crate) fn later<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(test)]
    assert!(IS_LOADED.get(), "this code has not been loaded yet");
    // Optimisers merge functions that are alike, and none outside the border may become this one.
    std::hint::black_box(0x1a7e_1a7e_u32);
    work()
}
