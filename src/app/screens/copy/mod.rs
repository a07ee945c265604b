//! Copying the board of a real game: by taps, from pasted text, or from a picture.

mod outlook;
mod screen;
mod view;

use serde::{Deserialize, Serialize};

use self::outlook::{Outlook, continuation};
use crate::app::context::Context;
use crate::app::forms::sides::SidesAction;
use crate::app::input::control::actions;
use crate::app::message::{Effect, PictureProblem, Sight};
use crate::app::profile::draft::Draft;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::{Origin, Save};
use crate::app::workers::RequestId;
use crate::game::retrace::discs_not_in;
use crate::game::{Board, Cell, Game, Player, Rules};
use crate::picture::geometry::Point;
use crate::picture::reading::SeenBoard;
use crate::picture::{MOST_MEGABYTES, MOST_MEGAPIXELS};
use crate::words::say;

actions! {
    enum CopyAction {
        "begin-real" => Begin(mover: Player),
        "continue-real" => Continue,
        "paste-picture" => Paste,
        "clear" => Clear,
        "columns" => Columns(count: u8),
        "rows" => Rows(count: u8),
        ..Sides(SidesAction),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BoardCopy {
    /// Its participants are not used.
    draft: Draft,
    /// The first is you only if `are_sides_chosen`, or the board is empty. Else you are whoever is to move.
    participants: Participants,
    are_sides_chosen: bool,
    doubts: Vec<Cell>,
    /// A pasted game, whose moves hold for as long as the board is its last.
    pasted: Option<Game>,
    /// The real game that is under way.
    played: Option<Game>,
    /// The cell that was tapped last, and whose disc it held first in this run of taps.
    tapped: Option<(Cell, Player)>,
    /// No picture is stored, so a reload keeps only the board.
    #[serde(skip)]
    pub sight: Option<Sight>,
    #[serde(skip)]
    pub awaited: Option<RequestId>,
    #[serde(skip)]
    outlook: Option<Outlook>,
}

impl BoardCopy {
    /// On the real game that is under way, or else empty. After a real game it keeps that game's sides.
    pub fn new(save: &Save) -> BoardCopy {
        let is_real = save.origin == Origin::Real;
        let rules = if is_real { *save.game.rules() } else { Rules::default() };
        let mut participants = Participants::new([Controller::Here, Controller::Opposite]);
        let mut board = Board::empty(rules.size());
        let played = under_way(save);
        if is_real {
            participants = save.participants.clone();
        }
        match &played {
            Some(played) => board = played.position().board().clone(),
            None => participants.start_with(participants.you().unwrap_or(Player::First)),
        }
        let mut copy = BoardCopy {
            draft: Draft { rules, board, turn: None, participants: Participants::usual() },
            participants,
            are_sides_chosen: is_real,
            doubts: Vec::new(),
            pasted: None,
            played,
            tapped: None,
            sight: None,
            awaited: None,
            outlook: None,
        };
        copy.look_ahead();
        copy
    }

    fn look_ahead(&mut self) {
        let Draft { rules, board, .. } = &self.draft;
        self.outlook = Some(Outlook::of(*rules, board, self.pasted.as_ref(), self.played.as_ref()));
    }

    fn is_empty(&self) -> bool {
        self.draft.board.discs().next().is_none()
    }

    /// Has the picture that was given last read, within the corners that the player has marked or else all of it.
    pub fn read_picture(&mut self, outline: Option<[Point; 4]>, cx: &mut Context) {
        let request = RequestId::default();
        self.awaited = Some(request);
        self.sight = None;
        cx.is_drawer_open = false;
        cx.effects.push(Effect::ReadPicture(request.0, outline));
    }

    pub fn see(
        &mut self,
        request: RequestId,
        answer: Result<Sight, PictureProblem>,
        played: &Save,
        cx: &mut Context,
    ) {
        if self.awaited.take_if(|awaited| *awaited == request).is_none() {
            return;
        }
        match answer {
            Ok(mut sight) => {
                match sight.reading.as_ref().and_then(|reading| reading.seen()) {
                    Some(seen) => self.take(seen, None, played),
                    None => sight.reading = None,
                }
                self.sight = Some(sight);
            }
            Err(problem) => cx.refuse(say!(
                "picture-problem",
                problem = <&str>::from(problem),
                megabytes = MOST_MEGABYTES,
                megapixels = MOST_MEGAPIXELS
            )),
        }
    }

    /// `game` has the moves that led to the board, where the text gave them.
    pub fn take_text(&mut self, draft: Draft, game: Option<Game>, played: &Save) {
        let colours = [Player::First, Player::Second].map(|player| draft.participants[player].colour);
        self.sight = None;
        self.awaited = None;
        self.take(
            SeenBoard { rules: draft.rules, board: draft.board, colours, doubts: Vec::new() },
            game,
            played,
        );
    }

    fn take(&mut self, seen: SeenBoard, pasted: Option<Game>, played: &Save) {
        let SeenBoard { rules, board, colours, doubts } = seen;
        self.draft = Draft { rules, board, turn: None, participants: Participants::usual() };
        self.doubts = doubts;
        self.pasted = pasted;
        self.tapped = None;
        if self.line_up() {
            self.participants = played.participants.clone();
        } else {
            self.are_sides_chosen = false;
            self.participants.recolour(Player::First, colours[0]);
            self.participants.recolour(Player::Second, colours[1]);
        }
        self.look_ahead();
    }

    /// If the board is of the game being played, it gives each side its discs, and lets that game settle the doubts.
    fn line_up(&mut self) -> bool {
        let Some(played) = &self.played else { return false };
        let known = played.position().board();
        let mut ways = [self.draft.board.clone(), self.draft.board.swapped(2)];
        ways.sort_by_key(|board| discs_not_in(known, board).len());
        let [mut board, _] = ways;
        let is_sure = |cell: &Cell| !self.doubts.contains(cell);
        let confirmed =
            known.discs().filter(|(cell, owner)| is_sure(cell) && board.get(*cell) == Some(*owner)).count();
        if board.size() != known.size() || 2 * confirmed < known.discs().count() {
            return false;
        }
        for (cell, owner) in known.discs().filter(|(cell, _)| !is_sure(cell)) {
            board.set(cell, Some(owner));
        }
        // A new disc may have been misread, and a tap will put that right.
        let has_all_known = discs_not_in(known, &board).is_empty();
        if !has_all_known && continuation(played, &board, None).is_none() {
            return false;
        }
        self.doubts.retain(|&cell| known.get(cell).is_none());
        self.draft.board = board;
        true
    }

    /// A tap on an empty cell drops the colour that has fewer discs. Further taps there go through the other colour and none.
    fn tap(&mut self, cell: Cell) {
        let board = &mut self.draft.board;
        let mut below = (0..cell.row).map(|row| Cell::new(cell.column, row));
        let cell =
            below.find(|&lower| board.get(lower).is_none() && board.get(cell).is_none()).unwrap_or(cell);
        let now = board.get(cell);
        let [first, second, ..] = board.counts();
        let fewer = if second < first { Player::Second } else { Player::First };
        let run_began_with = match self.tapped {
            Some((last, owner)) if last == cell && now.is_some() => owner,
            _ => now.unwrap_or(fewer),
        };
        let is_on_top = board.get(Cell::new(cell.column, cell.row + 1)).is_none();
        let next = match now {
            None => Some(fewer),
            Some(owner) if owner != run_began_with && is_on_top => None,
            Some(owner) => Some(owner.next(2)),
        };
        board.set(cell, next);
        self.tapped = Some((cell, run_began_with));
        self.doubts.retain(|&doubt| doubt != cell);
        self.look_ahead();
    }

    /// The game that begins with `mover` to move.
    fn new_game(&self, mover: Player) -> Option<Save> {
        let mut participants = self.participants.clone();
        if self.is_empty() {
            participants.start_with(mover);
            return Some(Save::new(Game::new(self.draft.rules), participants, Origin::Real));
        }
        let Some(Outlook::Starts(games)) = &self.outlook else { return None };
        let game = games.iter().find(|game| game.position().mover() == mover)?;
        if !self.are_sides_chosen && !participants.is_here(mover) {
            participants.swap_sides();
        }
        Some(Save::new(game.clone(), participants, Origin::Real))
    }
}

fn under_way(save: &Save) -> Option<Game> {
    let game = save.game.up_to(save.game.moves().len());
    let has_begun = game.position().board().discs().next().is_some();
    (save.origin == Origin::Real && save.game.outcome().is_none() && has_begun).then_some(game)
}
