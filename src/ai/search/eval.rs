//! What a position looks worth without a search: open lines, threats, points and special discs.

use crate::game::{Cell, Goal, Kind, MAX_PLAYERS, Player, Position, Rules};

/// No guess is worth more than this.
pub(super) const MOST: i32 = 15_000;
const LINE_POINT: i32 = 90;
/// The first; each later one is worth less, as it leaves fewer discs to make lines with.
const KEPT_DISC: i32 = 150;

/// An open line that lacks `missing` discs. The centre needs no weight: more lines cross it.
pub(super) fn line_weight(missing: usize) -> i32 {
    [0, 22, 10, 3].get(missing).copied().unwrap_or(1)
}

/// A value as chances from -99 to 99.
pub(super) fn chances(rules: &Rules, value: i32) -> i8 {
    let half = if rules.about().goal == Goal::FirstLine { 150 } else { 350 };
    (value * 100 / (value.abs() + half)) as i8
}

/// The value for `player`, against whoever of the others stands best.
pub(super) fn evaluate(position: &Position, player: Player) -> i32 {
    let rules = position.rules();
    let (connect, goal) = (usize::from(rules.connect()), rules.about().goal);
    let mut worth = [0; MAX_PLAYERS];
    for seat in rules.seats() {
        let lines: i32 =
            (1..connect).map(|discs| position.lines().open(seat, discs) * line_weight(connect - discs)).sum();
        let points = i32::from(position.points(seat));
        worth[seat.index()] = match goal {
            Goal::FirstLine => lines + position.hand(seat).iter().map(special_worth).sum::<i32>(),
            Goal::MostLines => lines + points * LINE_POINT,
            Goal::KeepDiscs(_) => points * (KEPT_DISC - 4 * points) + harvest(position, seat),
        };
    }
    worth[position.mover().index()] += 12;
    if !matches!(goal, Goal::KeepDiscs(_)) {
        position.lines().threat_columns().for_each(|column| add_threats(position, column, &mut worth));
    }
    let others = rules.seats().filter(|&seat| seat != player).map(|seat| worth[seat.index()]);
    let (best, sum) = others.fold((i32::MIN, 0), |(best, sum), worth| (best.max(worth), sum + worth));
    let rivals = i32::from(rules.players()) - 1;
    (worth[player.index()] - (best + sum / rivals) / 2).clamp(-MOST, MOST)
}

fn special_worth(kind: Kind) -> i32 {
    match kind {
        Kind::Anvil => 110,
        Kind::Double => 220,
        _ => 80,
    }
}

/// How well `player` stands in a game of keeping discs, the points aside. Columns turn over all the
/// time, so what lasts is a hold on the bottom row, and discs on top of each other.
fn harvest(position: &Position, player: Player) -> i32 {
    let (mut worth, mut can_pop) = (0, false);
    for column in 0..position.rules().size().width {
        let (mut is_from_bottom, mut was_own) = (true, false);
        for row in 0..position.height(column) {
            let is_own = position.disc(Cell::new(column, row)) == Some(player);
            is_from_bottom &= is_own;
            worth += 33 * i32::from(is_from_bottom) + 42 * i32::from(is_own && was_own);
            was_own = is_own;
        }
        let bottom = Cell::new(column, 0);
        if position.disc(bottom) == Some(player) {
            let is_ready = position.lines().complete(player) > 0
                && position.lines().complete_through(bottom).next().is_some();
            (worth, can_pop) = (worth + 50 + 20 * i32::from(is_ready), true);
        }
    }
    if can_pop { worth } else { worth - 300 }
}

/// A threat is worth most when it is low, and when the filling of the board will hand its cell to
/// its owner: the odd and even rows of the standard game.
fn add_threats(position: &Position, column: u8, worth: &mut [i32; MAX_PLAYERS]) {
    let rules = position.rules();
    let (players, height) = (u32::from(rules.players()), u32::from(rules.size().height));
    let floor = u32::from(position.height(column));
    let all = rules.seats().fold(0, |all, seat| all | position.lines().threat_rows(column, seat));
    for seat in rules.seats() {
        let own = position.lines().threat_rows(column, seat);
        if own >> floor & 1 == 1 && rules.about().goal == Goal::MostLines && seat == position.mover() {
            worth[seat.index()] += LINE_POINT / 2;
        }
        // A threat that can be blocked now, or lies just above another's, decides nothing.
        let mut lasting = own & !(1 << floor) & !((all & !own) << 1);
        while lasting != 0 {
            let row = lasting.trailing_zeros();
            lasting &= lasting - 1;
            let moves_before = position.empty_cells() as u32 - (height - row);
            let is_timely = (position.mover().index() as u32 + moves_before) % players == seat.index() as u32;
            let is_lowest = (all & !(1 << floor)).trailing_zeros() == row;
            let is_stacked = own >> (row + 1) & 1 == 1;
            let value = if is_timely && rules.about().has_only_drops() { 110 } else { 40 }
                + i32::from(is_stacked) * 150;
            let value = if is_lowest { value } else { value / 3 } * 12 / (10 + row - floor) as i32;
            worth[seat.index()] += if rules.about().goal == Goal::MostLines { value / 4 } else { value };
        }
    }
}
