//! What can be counted in a position without a search: open lines, threats, points and special discs.

use crate::game::{Cell, Goal, Kind, MAX_PLAYERS, Player, Position};

/// One of a thing is counted as this much, so that a part of one can be.
pub(super) const ONE: i32 = 12;

#[derive(Clone, Copy, Debug, strum::VariantNames)]
pub(super) enum Feature {
    /// Open lines, by the discs that they lack. The centre needs no feature: more lines cross it.
    LacksOne,
    LacksTwo,
    LacksThree,
    LacksMore,
    ToMove,
    /// A threat in a cell that can be played now, by the mover and by another.
    ReadyThreat,
    OpenThreat,
    /// The lowest threat of a column. It is timely if the filling of the board will hand its cell to
    /// its owner, and odd if an odd number of cells lie above it: on 7x6, in rows 1, 3 and 5.
    TimelyOdd,
    TimelyEven,
    UntimelyOdd,
    UntimelyEven,
    /// A timely lowest threat again, by how full the board is.
    TimelyLate,
    /// A threat with another of its owner's on top.
    Stacked,
    HigherTimely,
    HigherUntimely,
    HigherStacked,
    /// A lowest threat again, while the next player holds a special disc to spoil it with.
    Spoilable,
    Anvil,
    Double,
    OtherSpecial,
    /// Any special disc again, by how full the board is.
    SpecialLate,
    Point,
    /// Each kept disc leaves fewer to make lines with.
    KeptSquared,
    BottomDisc,
    /// A bottom disc that would be kept.
    BottomInLine,
    NoBottomDisc,
    /// A disc on one of its owner's, with only such discs below it; and any on one of its owner's.
    FromBottom,
    OnOwn,
    CompleteLine,
}

pub(super) const FEATURES: usize = Feature::CompleteLine as usize + 1;

/// Calls `add` with each amount of a feature that a player has.
#[inline]
pub(super) fn count(position: &Position, mut add: impl FnMut(Player, Feature, i32)) {
    let rules = position.rules();
    let lines = position.lines();
    let connect = usize::from(rules.connect());
    let goal = rules.about().goal;
    add(position.mover(), Feature::ToMove, ONE);
    for seat in rules.seats() {
        add(seat, Feature::LacksOne, ONE * lines.open(seat, connect - 1));
        add(seat, Feature::LacksTwo, ONE * lines.open(seat, connect - 2));
        if connect > 3 {
            add(seat, Feature::LacksThree, ONE * lines.open(seat, connect - 3));
            for discs in 1..connect - 3 {
                add(seat, Feature::LacksMore, ONE * lines.open(seat, discs));
            }
        }
        add(seat, Feature::Point, ONE * i32::from(position.points(seat)));
        for kind in position.hand(seat).iter() {
            let feature = match kind {
                Kind::Anvil => Feature::Anvil,
                Kind::Double => Feature::Double,
                _ => Feature::OtherSpecial,
            };
            add(seat, feature, ONE);
            add(seat, Feature::SpecialLate, fullness(position));
        }
    }
    if rules.has_pops() {
        for column in 0..rules.size().width {
            if let Some(owner) = position.disc(Cell::new(column, 0)) {
                add(owner, Feature::BottomDisc, ONE);
            }
        }
    }
    match goal {
        Goal::KeepDiscs(_) => count_for_keeping(position, &mut add),
        _ => lines.threat_columns().for_each(|column| count_threats(position, column, &mut add)),
    }
}

fn fullness(position: &Position) -> i32 {
    ONE - ONE * position.empty_cells() as i32 / position.rules().size().area() as i32
}

/// In a game of keeping discs, columns turn over all the time. What lasts is a hold on the bottom
/// row, and discs on top of each other.
#[inline]
fn count_for_keeping(position: &Position, add: &mut impl FnMut(Player, Feature, i32)) {
    let lines = position.lines();
    let mut can_pop = [false; MAX_PLAYERS];
    for column in 0..position.rules().size().width {
        let discs = &position.board().column(column)[..position.height(column).into()];
        let Some(&Some(owner)) = discs.first() else { continue };
        let is_in_line =
            lines.complete(owner) > 0 && lines.complete_through(Cell::new(column, 0)).next().is_some();
        let mut is_from_bottom = true;
        can_pop[owner.index()] = true;
        add(owner, Feature::BottomInLine, ONE * i32::from(is_in_line));
        for pair in discs.windows(2) {
            let upper = pair[1].unwrap_or(owner);
            let is_on_own = pair[0] == pair[1];
            is_from_bottom &= is_on_own;
            add(upper, Feature::OnOwn, ONE * i32::from(is_on_own));
            add(upper, Feature::FromBottom, ONE * i32::from(is_from_bottom));
        }
    }
    for seat in position.rules().seats() {
        add(seat, Feature::NoBottomDisc, ONE * i32::from(!can_pop[seat.index()]));
        add(seat, Feature::CompleteLine, ONE * i32::from(lines.complete(seat)));
        add(seat, Feature::KeptSquared, ONE * i32::from(position.points(seat)).pow(2));
    }
}

/// A threat counts for more the lower it is.
#[inline]
fn count_threats(position: &Position, column: u8, add: &mut impl FnMut(Player, Feature, i32)) {
    let rules = position.rules();
    let players = u32::from(rules.players());
    let height = u32::from(rules.size().height);
    let floor = u32::from(position.height(column));
    let all = rules.seats().fold(0, |all, seat| all | position.lines().threat_rows(column, seat));
    for seat in rules.seats() {
        let own = position.lines().threat_rows(column, seat);
        if own >> floor & 1 == 1 {
            add(seat, if seat == position.mover() { Feature::ReadyThreat } else { Feature::OpenThreat }, ONE);
        }
        // A threat that can be blocked now, or lies just above another's, decides nothing.
        let mut lasting = own & !(1 << floor) & !((all & !own) << 1);
        while lasting != 0 {
            let row = lasting.trailing_zeros();
            lasting &= lasting - 1;
            let moves_before = position.empty_cells() as u32 - (height - row);
            let is_timely = (position.mover().index() as u32 + moves_before) % players == seat.index() as u32;
            let is_odd = (height - row).is_multiple_of(2);
            let is_stacked = own >> (row + 1) & 1 == 1;
            let nearness = ONE * 12 / (10 + row - floor) as i32;
            if (all & !(1 << floor)).trailing_zeros() != row {
                add(seat, if is_timely { Feature::HigherTimely } else { Feature::HigherUntimely }, nearness);
                add(seat, Feature::HigherStacked, nearness * i32::from(is_stacked));
                continue;
            }
            let kind = match (is_timely, is_odd) {
                (true, true) => Feature::TimelyOdd,
                (true, false) => Feature::TimelyEven,
                (false, true) => Feature::UntimelyOdd,
                (false, false) => Feature::UntimelyEven,
            };
            let is_spoilable = position.hand(seat.next(rules.players())).iter().next().is_some();
            add(seat, kind, nearness);
            add(seat, Feature::TimelyLate, fullness(position) * i32::from(is_timely));
            add(seat, Feature::Stacked, nearness * i32::from(is_stacked));
            add(seat, Feature::Spoilable, nearness * i32::from(is_spoilable));
        }
    }
}
