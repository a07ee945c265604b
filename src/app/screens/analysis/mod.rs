//! A verdict on every column, and moves that are only tried.

mod editing;
mod explorer;
mod move_marks;
pub(crate) mod notebook;
mod screen;
mod tree;
mod tries;
mod view;

use serde::{Deserialize, Serialize};

use self::explorer::{Results, own_results};
use self::move_marks::MoveMarks;
use self::notebook::Notebook;
use self::tries::KeptTries;
use crate::ai::Fate;
use crate::app::context::Context;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Save;
use crate::app::screens::parts::turn::Turn;
use crate::app::workers::RequestId;
use crate::coach::Question;
use crate::coach::analysis::Advice;
use crate::game::{Game, Move};

/// What is being analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Subject {
    /// The game being played, whose new moves are followed.
    Play,
    Review,
    /// The board of the editor or of an exercise.
    Position,
    /// The explorer, which starts from the empty board.
    Openings,
    Study,
}

impl Subject {
    /// Whether its main line is the game being played.
    fn is_of_play(self) -> bool {
        matches!(self, Subject::Play | Subject::Review)
    }

    /// Whether no game says what the main line is.
    pub fn owns_main_line(self) -> bool {
        matches!(self, Subject::Openings | Subject::Study)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Analysis {
    pub subject: Subject,
    /// The game without the tries, at the move where they began.
    base: Game,
    pub line: Game,
    pub participants: Participants,
    pub turn: Turn,
    /// In a study, the verdicts and the coach can be switched off.
    pub is_quiet: bool,
    /// It always has `line`.
    pub notebook: Notebook,
    pub tries: KeptTries,
    #[serde(skip)]
    pub marks: MoveMarks,
    /// In the explorer, after each move, and the turn and the profile's revision that they were counted for.
    #[serde(skip)]
    pub results: Vec<(Move, Results)>,
    #[serde(skip)]
    counted: Option<(RequestId, u32)>,
}

impl Analysis {
    pub fn new(subject: Subject, game: &Game, participants: &Participants, cx: &mut Context) -> Analysis {
        Analysis {
            subject,
            base: game.clone(),
            line: game.clone(),
            participants: participants.clone(),
            turn: Turn::new(cx),
            is_quiet: false,
            notebook: Notebook::new(game, participants),
            tries: KeptTries::default(),
            marks: MoveMarks::default(),
            results: Vec::new(),
            counted: None,
        }
    }

    /// It opens at its start.
    pub fn of_study(notebook: Notebook, cx: &mut Context) -> Analysis {
        let main = notebook.tree().game_through(0);
        let opened = Analysis::new(Subject::Study, &main, &notebook.study().participants, cx);
        Analysis { notebook, ..opened }
    }

    /// The tree's node for the position in view.
    pub fn node(&self) -> usize {
        self.notebook.tree().nearest(&self.line.moves()[..self.line.cursor()])
    }

    /// How many moves the line in view has in common with the game.
    pub fn moves_shared(&self) -> usize {
        self.line.moves_shared_with(&self.base)
    }

    pub fn show_node(&mut self, node: usize, cx: &mut Context) {
        self.take_line(self.notebook.tree().game_through(node), cx);
        cx.show_afresh();
    }

    fn take_line(&mut self, line: Game, cx: &mut Context) {
        if self.subject.owns_main_line() {
            self.base = self.notebook.tree().game_through(0);
        }
        self.line = line;
        self.base.seek(self.moves_shared().min(self.line.cursor()));
        // Only the game itself knows that someone gave up.
        if self.line.moves() == self.base.moves() {
            self.line = self.base.clone();
        }
        self.turn = Turn::new(cx);
    }

    /// Adds `line` to the tree, and goes to its position with all that is known to follow it.
    fn add_line(&mut self, line: &Game, cx: &mut Context) {
        if self.notebook.change(cx, |study| _ = study.tree.add(line.moves())) {
            let tree = self.notebook.tree();
            let mut whole = tree.game_through(tree.nearest(line.moves()));
            whole.seek(line.cursor());
            self.take_line(whole, cx);
        } else {
            cx.show_afresh();
        }
    }

    /// Takes up what has been stored meanwhile.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.notebook.catch_up(cx) {
            self.participants = self.notebook.study().participants.clone();
            self.show_node(self.node(), cx);
        }
        let now = Some((self.turn.answers.request, cx.profile.revision));
        if self.subject == Subject::Openings && self.counted != now {
            self.counted = now;
            self.results = own_results(&self.line, &cx.profile);
        }
    }

    pub fn has_tries(&self) -> bool {
        !self.line.is_same_line(&self.base)
    }

    /// Whether the position in view is one that the game being played does not have.
    pub fn can_play_on(&self) -> bool {
        self.line.turn().is_some() && (self.has_tries() || !self.subject.is_of_play())
    }

    /// Whether someone has won or will, as far as is shown.
    fn can_be_practised(&self) -> bool {
        let best = self.turn.answers.analysis.as_ref().and_then(|found| found.best()?.fate());
        let has_winner = match self.line.position().outcome() {
            Some(outcome) => outcome.winner().is_some() && self.line.cursor() > 0,
            None => self.is_quiet || matches!(best, Some(Fate::Wins(_) | Fate::Loses(_))),
        };
        has_winner && self.line.rules().is_plain_duel()
    }

    /// Whether it shows the end of the game being played, which may then go on.
    pub fn is_following(&self) -> bool {
        self.subject == Subject::Play && self.line.is_at_end() && !self.has_tries()
    }

    fn follow(&mut self, Save { game, participants, .. }: &Save, cx: &mut Context) {
        if self.is_following() && !(self.base.is_same_line(game) && self.participants == *participants) {
            let earlier = std::mem::replace(self, Analysis::new(Subject::Play, game, participants, cx));
            if game.continues(&earlier.base) && earlier.participants == *participants {
                self.notebook = earlier.notebook;
                self.tries = earlier.tries;
                self.marks = earlier.marks;
                self.notebook.change(cx, |study| {
                    study.tree.add(game.moves());
                    study.tree.promote(game.moves());
                });
            }
        }
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        let is_going_back = cursor < self.line.cursor();
        cx.seek(&mut self.line, cursor, &self.participants);
        if is_going_back && self.has_tries() {
            // From here the way on is the main line, and not the side line that was left.
            self.take_line(self.notebook.tree().game_through(self.node()), cx);
        }
        if !self.has_tries() {
            self.base.seek(cursor);
        }
        self.turn = Turn::new(cx);
    }

    pub fn drop_tries(&mut self, cx: &mut Context) {
        self.line = self.base.clone();
        self.turn = Turn::new(cx);
        cx.show_afresh();
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.turn.answers.analysis.as_ref()?.advice.as_ref()
    }

    /// What "Show why" shows. The best move may change until the verdicts are in.
    pub fn question(&self) -> Option<Question> {
        let found = self.turn.answers.analysis.as_ref()?;
        if found.last_flaw.is_some() || self.turn.answers.is_analysed {
            found.question(self.line.cursor())
        } else {
            None
        }
    }

    fn note_marks(&mut self) {
        self.marks.follow(self.base.moves());
        if let Some(last) = self.turn.answers.analysis.as_ref().and_then(|found| found.last.as_ref()) {
            self.marks.visit(self.line.position().hash(), last.played.0, last.mark());
        }
    }
}
