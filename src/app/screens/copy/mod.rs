//! Copying the board of a real game: by taps, from pasted text, or from a picture.

mod matching;
mod outlook;
mod screen;
mod tapping;
mod view;

use serde::{Deserialize, Serialize};

use self::outlook::Outlook;
use crate::app::context::Context;
use crate::app::forms::sides::SidesAction;
use crate::app::input::control::actions;
use crate::app::message::{Effect, PictureProblem, Sight};
use crate::app::profile::draft::Draft;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::{Origin, Save};
use crate::app::workers::RequestId;
use crate::game::{Board, Cell, Game, Player, Rules};
use crate::notation::colour::Colour;
use crate::picture::geometry::Point;
use crate::picture::reading::SeenBoard;
use crate::picture::{MOST_MEGABYTES, MOST_MEGAPIXELS};
use crate::words::say;

actions! {
    enum CopyAction {
        "begin-real" => Begin(mover: Player),
        "continue-real" => Continue,
        "start-afresh" => StartAfresh,
        "paste-picture" => Paste,
        "clear" => Clear,
        "columns" => Columns(count: u8),
        "rows" => Rows(count: u8),
        ..Sides(SidesAction),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BoardCopy {
    /// Only its rules and its board are used.
    draft: Draft,
    participants: Participants,
    /// Whether the player has said which colour is theirs. If not, they are taken to be the one to move.
    are_sides_chosen: bool,
    doubts: Vec<Cell>,
    /// A pasted game, whose moves hold for as long as the board is its last.
    pasted: Option<Game>,
    /// The real game that is under way.
    played: Option<Game>,
    /// Whether the board is known not to be that game's.
    is_other_game: bool,
    taps: Option<tapping::Run>,
    /// No picture is stored, so a reload keeps only the board.
    #[serde(skip)]
    pub sight: Option<Sight>,
    #[serde(skip)]
    pub awaited: Option<RequestId>,
    #[serde(skip)]
    outlook: Outlook,
}

impl BoardCopy {
    /// On the real game that is under way, or else empty. After a real game it keeps that game's sides.
    pub fn new(save: &Save) -> BoardCopy {
        let is_real = save.origin == Origin::Real;
        let rules = if is_real { *save.game.rules() } else { Rules::default() };
        let mut participants = if is_real {
            save.participants.clone()
        } else {
            Participants::new([Controller::Here, Controller::Opposite])
        };
        let mut board = Board::empty(rules.size());
        let played = under_way(save);
        match &played {
            Some(played) => board = played.position().board().clone(),
            None => participants.start_with(participants.you().unwrap_or(Player::First)),
        }
        let mut copy = BoardCopy {
            draft: Draft { rules, board, turn: None, participants: Participants::usual() },
            participants,
            are_sides_chosen: is_real && save.participants.has_computer(),
            doubts: Vec::new(),
            pasted: None,
            played,
            is_other_game: false,
            taps: None,
            sight: None,
            awaited: None,
            outlook: Outlook::default(),
        };
        copy.look_ahead();
        copy
    }

    fn look_ahead(&mut self) {
        let Draft { rules, board, .. } = &self.draft;
        let played = if self.is_other_game { None } else { self.played.as_ref() };
        self.outlook = Outlook::of(*rules, board, self.pasted.as_ref(), played);
    }

    fn is_empty(&self) -> bool {
        !self.draft.board.has_discs()
    }

    /// Asks the browser to read the picture that it holds. `outline` has the corners, if the player has marked them.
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
        save: &Save,
        cx: &mut Context,
    ) {
        if self.awaited.take_if(|awaited| *awaited == request).is_none() {
            return;
        }
        match answer {
            Ok(mut sight) => {
                match sight.reading.as_ref().and_then(|reading| reading.seen()) {
                    Some(seen) => self.take(seen, None, save),
                    None => sight.reading = None,
                }
                self.sight = Some(sight);
                self.taps = None;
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
    pub fn take_text(&mut self, draft: Draft, game: Option<Game>, save: &Save) {
        let colours = [Player::First, Player::Second].map(|player| draft.participants[player].colour);
        self.sight = None;
        self.awaited = None;
        let seen = SeenBoard { rules: draft.rules, board: draft.board, colours, doubts: Vec::new() };
        self.take(seen, game, save);
    }

    fn take(&mut self, seen: SeenBoard, pasted: Option<Game>, save: &Save) {
        let colours = [Player::First, Player::Second].map(|player| save.participants[player].colour);
        let known = self.played.as_ref().map(|played| played.position().board());
        let matched = known.and_then(|known| matching::matched(&seen, known, colours));
        self.is_other_game = matched.is_none();
        if matched.is_some() {
            self.participants = save.participants.clone();
        } else if seen.board.has_discs() {
            self.take_colours(seen.colours);
        }
        let SeenBoard { rules, board, doubts, .. } = matched.unwrap_or(seen);
        self.draft = Draft { rules, board, turn: None, participants: Participants::usual() };
        self.doubts = doubts;
        self.pasted = pasted;
        self.taps = None;
        self.look_ahead();
    }

    /// Whoever has chosen one of these keeps it.
    fn take_colours(&mut self, colours: [Colour; 2]) {
        let you = self.participants.you().unwrap_or(Player::First);
        let yours = self.participants[you].colour;
        self.participants.recolour(Player::First, colours[0]);
        self.participants.recolour(Player::Second, colours[1]);
        self.are_sides_chosen &= colours.contains(&yours);
        if self.are_sides_chosen && self.participants[you].colour != yours {
            self.participants.swap_sides();
        }
    }

    fn tap(&mut self, cell: Cell) {
        let meant = tapping::cell_meant(&self.draft.board, cell);
        // A doubtful cell that hangs in the air cannot take a disc, so the tap only says that it is empty.
        if meant == cell || !self.doubts.contains(&cell) {
            self.taps = Some(tapping::tap(&mut self.draft.board, meant, self.taps));
            self.doubts.retain(|&doubt| doubt != meant);
        }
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
        let Outlook::Starts(games) = &self.outlook else { return None };
        let game = games.iter().find(|game| game.position().mover() == mover)?;
        if !self.are_sides_chosen && !participants.is_here(mover) {
            participants.swap_sides();
        }
        Some(Save::new(game.clone(), participants, Origin::Real))
    }
}

fn under_way(save: &Save) -> Option<Game> {
    let game = &save.game;
    if save.origin != Origin::Real || game.turn().is_none() || !game.position().board().has_discs() {
        return None;
    }
    Some(game.up_to(game.cursor()))
}
