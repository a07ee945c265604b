//! From a board that was only seen, back to the moves that may have led to it. It is for two players who drop discs.

use std::collections::HashMap;

use super::{Board, Cell, Fault, Game, Move, Player, Position, Rules, Setup};

/// A search gives up after this many positions.
const MOST_POSITIONS: usize = 20_000;

pub(crate) enum Route {
    Found { moves: Vec<Move>, is_only_order: bool },
    Impossible,
    Unknown,
}

struct Search<'a> {
    goal: &'a Board,
    preferred: &'a [Move],
    moves: Vec<Move>,
    first_found: Option<Vec<Move>>,
    /// How many orders lead on from each position, counted up to two.
    orders: HashMap<u64, u8>,
}

impl Search<'_> {
    fn orders_from(&mut self, position: &mut Position) -> u8 {
        if position.board() == self.goal {
            self.first_found.get_or_insert_with(|| self.moves.clone());
            return 1;
        }
        if let Some(&orders) = self.orders.get(&position.hash()) {
            return orders;
        }
        let mut orders = 0;
        for step in self.choices(position) {
            if orders >= 2 || self.orders.len() >= MOST_POSITIONS {
                break;
            }
            self.moves.push(step);
            orders += position.after(step, |next| self.orders_from(next));
            self.moves.pop();
        }
        self.orders.insert(position.hash(), orders.min(2));
        orders.min(2)
    }

    /// The likelier first: the move that is preferred, then a block, then the lower cells.
    fn choices(&self, position: &Position) -> Vec<Move> {
        let Some(mover) = position.turn() else { return Vec::new() };
        let threats: Vec<Cell> = position.ready_threats(position.next_player()).collect();
        let preferred = self.preferred.get(self.moves.len());
        let mut cells: Vec<Cell> =
            (0..self.goal.size().width).filter_map(|column| position.landing(column)).collect();
        cells.retain(|&cell| {
            self.goal.get(cell) == Some(mover) && position.check(Move::drop(cell.column)).is_ok()
        });
        cells.sort_by_key(|cell| {
            (preferred != Some(&Move::drop(cell.column)), !threats.contains(cell), cell.row)
        });
        cells.into_iter().map(|cell| Move::drop(cell.column)).collect()
    }
}

/// Where there is a choice, it keeps to the order of `preferred`.
pub(crate) fn route(from: &Position, goal: &Board, preferred: &[Move]) -> Route {
    let is_within = from.board().size() == goal.size() && discs_not_in(from.board(), goal).is_empty();
    if !is_within {
        return Route::Impossible;
    }
    let mut search = Search { goal, preferred, moves: Vec::new(), first_found: None, orders: HashMap::new() };
    let orders = search.orders_from(&mut from.clone());
    let is_complete = search.orders.len() < MOST_POSITIONS;
    match search.first_found {
        Some(moves) => Route::Found { moves, is_only_order: orders == 1 && is_complete },
        None if is_complete => Route::Impossible,
        None => Route::Unknown,
    }
}

/// The cells in which `board` has a disc that `other` has not.
pub(crate) fn discs_not_in(board: &Board, other: &Board) -> Vec<Cell> {
    board.discs().filter(|&(cell, owner)| other.get(cell) != Some(owner)).map(|(cell, _)| cell).collect()
}

/// Whether moves in turn could have led from an empty board to where `game` stands.
pub(crate) fn could_occur(game: &Game) -> bool {
    let board = game.position().board();
    let start = game.restarted();
    let discs = start.position().board().discs().count();
    let mover = start.position().mover();
    let starter = if discs.is_multiple_of(2) { mover } else { mover.next(2) };
    let empty = Position::from_board(*game.rules(), &Board::empty(board.size()), starter);
    !matches!(route(&empty, board, &[]), Route::Impossible)
}

/// A game that stands at `board`, for each player who may be to move. A board with a line gives a game that has just been won.
pub(crate) fn games_at(rules: Rules, board: &Board) -> Result<Vec<Game>, Vec<Fault>> {
    let mut games = Vec::new();
    for turn in [Player::First, Player::Second] {
        let game = Game::from_setup(rules, Setup { board: board.clone(), turn });
        games.extend(game.ok().or_else(|| just_won(rules, board, turn.next(2))));
    }
    if games.is_empty() {
        return Game::from_setup(rules, Setup::with_usual_turn(board.clone(), &rules)).map(|game| vec![game]);
    }
    let (possible, impossible): (Vec<Game>, Vec<Game>) = games.into_iter().partition(could_occur);
    Ok(if possible.is_empty() { impossible } else { possible })
}

fn just_won(rules: Rules, board: &Board, winner: Player) -> Option<Game> {
    for (cell, _) in board.discs().filter(|&(_, owner)| owner == winner) {
        let mut before = board.clone();
        before.set(cell, None);
        if let Ok(mut game) = Game::from_setup(rules, Setup { board: before, turn: winner })
            && game.play(Move::drop(cell.column)).is_ok()
            && game.position().board() == board
        {
            return Some(game);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::game;

    fn board(moves: &str) -> Board {
        game(moves).position().board().clone()
    }

    fn found(from: &str, to: &str) -> Option<(String, bool)> {
        let Route::Found { moves, is_only_order } = route(game(from).position(), &board(to), &[]) else {
            return None;
        };
        Some((moves.iter().map(|step| (step.column + 1).to_string()).collect(), is_only_order))
    }

    #[test]
    fn the_moves_between_are_found_and_said_to_be_a_guess_where_they_are_one() {
        assert_eq!(found("44", "4453"), Some(("53".into(), true)));
        assert_eq!(found("44", "445555"), Some(("5555".into(), true)));
        assert_eq!(found("44", "445362"), Some(("5263".into(), false)));
        assert_eq!(found("44", "44"), Some((String::new(), true)));
        assert_eq!(found("45", "4453"), None);
    }

    #[test]
    fn a_route_blocks_a_threat_at_once_and_plays_a_win_last() {
        assert_eq!(found("12131", "12131167").unwrap().0, "167");
        assert_eq!(found("121213", "121213671").unwrap().0, "671");
    }

    #[test]
    fn who_is_to_move_is_open_only_where_either_could_have_begun() {
        let movers = |moves| -> Vec<_> {
            games_at(Rules::default(), &board(moves)).unwrap().iter().map(Game::turn).collect()
        };
        assert_eq!(movers("453"), [Some(Player::Second)]);
        assert_eq!(movers("45"), [Some(Player::First), Some(Player::Second)]);
        assert_eq!(movers("44"), [Some(Player::First)]);
        assert_eq!(movers("1212121"), [None]);
    }

    #[test]
    fn every_position_of_a_random_game_is_found_again() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            let mut played = Game::new(Rules::default());
            while played.turn().is_some() {
                let moves: Vec<Move> = played.position().legal_moves().collect();
                played.play(random.choice(moves).unwrap()).unwrap();
                let games = games_at(Rules::default(), played.position().board()).unwrap();
                let same = games
                    .iter()
                    .find(|game| game.turn() == played.turn() && game.outcome() == played.outcome());
                assert!(could_occur(same.unwrap()), "{:?}", played.moves());
            }
        }
    }
}
