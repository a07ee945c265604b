//! What a screen is. All but its name, what it shows and its view have a default.

use super::Layer;
use super::parts::panel::Tools;
use super::parts::turn::Turn;
use super::shared::Shared;
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::forms::paste::Found;
use crate::app::input::actions::ToolAction;
use crate::app::input::control::Action;
use crate::app::learn::choice::ExerciseRequest;
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Save;
use crate::app::workers::{Job, Reply};
use crate::coach::analysis::Analysis;
use crate::game::{Board, Cell, Game, Move, Rules};

/// What is on the board.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    /// `None` for a board whose cells are painted, and not played.
    pub game: Option<&'a Game>,
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub participants: &'a Participants,
}

impl<'a> Shown<'a> {
    pub fn of(game: &'a Game, participants: &'a Participants) -> Shown<'a> {
        Shown { game: Some(game), rules: game.rules(), board: game.position().board(), participants }
    }
}

/// What a screen or a dialog asks of the rest of the app.
pub(crate) enum Command {
    /// Over what is in view.
    Open(Layer),
    /// The same, and it counts as help in the game being played.
    OpenAsHelp(Layer),
    /// In place of whatever is open over the game.
    OpenAlone(Layer),
    /// In place of the screen in view.
    Replace(Layer),
    Close,
    /// Closes all that is open over the game being played.
    CloseAll,
    /// Makes this the game being played.
    Play(Box<Save>),
    /// The same, for a game that is a step on the path.
    Challenge(Box<Save>),
    /// The game being played goes on from the end of this line.
    PlayOn(Box<Game>),
    /// The real game being played has become this. `guessed` has the indexes of the new moves whose order is a guess.
    Follow {
        game: Box<Game>,
        guessed: Vec<usize>,
    },
    /// Invites friends to this game.
    Host(Box<Save>),
    Exercise(ExerciseRequest),
    /// Opens the position in view as a won game to practise.
    Practise,
    TakePasted(Found),
}

pub(crate) trait Screen {
    /// What its own controls do.
    type Action: Action
    where
        Self: Sized;

    /// The page shows the elements whose `data-on` has this word.
    fn name(&self) -> &'static str;

    fn shown(&self) -> Shown<'_>;

    /// Fills the panel, and says which tools can be used. `hovered` is the move that the pointer or the keyboard is on.
    fn view(&self, view: &mut View, hovered: Option<Move>, cx: &Context) -> Tools;

    // Opening.

    /// The screen, if a control `name="open"` with the value `name` opens it.
    fn open(_name: &str, _in_view: Shown, _cx: &mut Context) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// Called once a reload has read it back. Storage can hold anything, so it says whether what it holds is possible.
    fn resume(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// Whether it shows the game being played. It then closes with that game, and Share shares that game.
    fn is_about_play(&self) -> bool {
        false
    }

    /// Whether the game being played is on the board as it stands, so that its computers may move.
    fn lets_play_go_on(&self) -> bool {
        false
    }

    // What the player does.

    fn act(&mut self, _action: Self::Action, _cx: &mut Context) -> Option<Command>
    where
        Self: Sized,
    {
        None
    }

    /// Undo, Redo, Hint, or a press on the list of moves.
    fn use_tool(&mut self, _action: ToolAction, _cx: &mut Context) {}

    /// Whether the arrow keys and the wheel go through its game, in place of aiming and zooming.
    fn is_stepped_through(&self) -> bool {
        false
    }

    /// A press on Analysis.
    fn analyse(&mut self, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// Another screen has been opened on its position, and may give the answer away.
    fn note_help(&mut self, _cx: &mut Context) {}

    /// Whether a person can move on the board now, for real or as a try.
    fn awaits_person(&self) -> bool {
        false
    }

    /// Opens the screen that is to get a person's move in place of this one, if there is one.
    fn hand_over(&mut self, _step: Move, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// A screen with a game and no turn is not told: the move is tried in analysis.
    fn person_moves(&mut self, _step: Move, _cx: &mut Context) {}

    /// A press or a drag on a board without a game.
    fn paint(&mut self, _cell: Cell, _starts_stroke: bool, _cx: &mut Context) {}

    fn turn(&self) -> Option<&Turn> {
        None
    }

    fn turn_mut(&mut self) -> Option<&mut Turn> {
        None
    }

    /// `None` if there is nothing to share.
    fn shared(&self) -> Option<Shared> {
        let shown = self.shown();
        Some(Shared::to_look_at(shown.game?, shown.participants))
    }

    // Time and the worker.

    /// Called after each message while it is in view, with the game being played. It does what is due.
    fn advance(&mut self, _played: &Save, _cx: &mut Context) {}

    /// When `advance` will next have something to do.
    fn next_tick(&self) -> Option<f64> {
        None
    }

    /// What it wants of a worker. It is asked for until it is answered.
    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        None
    }

    /// Whether its job is also done while another screen covers it.
    fn works_when_covered(&self) -> bool {
        false
    }

    /// Every screen hears every reply, and knows its own by the id.
    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        if let Some(turn) = self.turn_mut() {
            turn.answers.hear(reply);
        }
    }

    // On the board.

    fn marks(&self, _scene: &mut Scene, _hovered: Option<Move>) {}

    /// Whether room is kept over the columns, for `verdicts` or an arrow.
    fn has_verdicts(&self) -> bool {
        false
    }

    /// What stands over the columns.
    fn verdicts(&self) -> Option<&Analysis> {
        None
    }

    /// Whether the board shows only its discs, so that it can be compared with a real one.
    fn is_bare(&self) -> bool {
        false
    }

    /// Whether the setting that shows threats applies.
    fn allows_threats(&self) -> bool {
        true
    }

    /// Whether a win here is a feat, and not only tried.
    fn celebrates(&self) -> bool {
        false
    }
}
