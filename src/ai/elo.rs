//! The scale of all ratings.

/// Rating points for each factor of e in the odds.
pub(crate) const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

/// Of a player who is rated `lead` points higher.
pub(crate) fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}
