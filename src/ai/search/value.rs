//! The values that the general and the guided search work with.

/// A win is worth this, less the moves that the winner needs.
pub(crate) const WIN: i32 = 30_000;
/// A value beyond this is a win or a loss.
pub(crate) const DECIDED: i32 = 20_000;
pub(crate) const INFINITE: i32 = WIN + 1;

/// Asked now and then, with the nodes so far.
pub(crate) type ShouldStop<'a> = &'a dyn Fn(u64) -> bool;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Whether `value` counts the moves to a win or a loss.
pub(crate) fn counts_moves(value: i32) -> bool {
    value.abs() > DECIDED && value.abs() != INFINITE
}

/// The values that matter. Of a value outside it, a search finds only a bound.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const WHOLE: Window = Window { alpha: -INFINITE, beta: INFINITE };

    /// It asks only whether the value is above `alpha`.
    pub fn just_above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// As the other side sees it.
    pub fn turned(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// The value, if stored bounds settle it. A win or a loss holds even if it was not searched deep enough.
    #[inline]
    pub fn settled_by(self, lower: i32, upper: i32, is_deep: bool) -> Option<i32> {
        if lower >= self.beta && (is_deep || lower > DECIDED) || is_deep && lower == upper {
            Some(lower)
        } else if upper <= self.alpha && (is_deep || upper < -DECIDED) {
            Some(upper)
        } else {
            None
        }
    }
}
