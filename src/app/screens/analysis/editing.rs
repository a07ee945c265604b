//! What the player does to the lines and comments of an analysis.

use super::{Analysis, Subject};
use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::profile::studies::title_from;
use crate::words::say;

const MOST_COMMENT_LETTERS: usize = 1000;

actions! {
    enum LinesAction {
        "keep-study" => Keep,
        "node" => Go(node: usize),
        "study-title" => Title(typed: String),
        "comment" => Comment(typed: String),
        "promote" => Promote,
        "prune" => Prune,
    }
}

impl Analysis {
    pub fn edit(&mut self, action: LinesAction, cx: &mut Context) {
        let is_confirmed = std::mem::take(&mut self.turn.is_asked_to_confirm);
        let node = self.node();
        match action {
            LinesAction::Keep if !self.notebook.is_saved() => {
                self.notebook.save(cx);
                if self.notebook.is_saved() {
                    self.subject = Subject::Study;
                    self.participants = self.notebook.study().participants.clone();
                    self.show_node(node, cx);
                    cx.tell(say!("study-saved"));
                }
            }
            LinesAction::Go(node) if node < self.notebook.tree().nodes().len() => self.show_node(node, cx),
            LinesAction::Title(typed) if self.notebook.is_saved() => {
                self.notebook.change(cx, |study| study.title = title_from(&typed));
            }
            LinesAction::Comment(typed) if self.notebook.is_saved() => {
                if typed.chars().count() > MOST_COMMENT_LETTERS {
                    cx.refuse(say!("comment-too-long", most = MOST_COMMENT_LETTERS));
                }
                let comment = typed.chars().take(MOST_COMMENT_LETTERS).collect();
                self.notebook.change(cx, |study| study.tree.set_comment(node, comment));
            }
            LinesAction::Promote if self.can_promote() => {
                let moves = self.line.moves()[..self.line.cursor()].to_vec();
                self.notebook.change(cx, |study| study.tree.promote(&moves));
                self.show_node(moves.len(), cx);
            }
            LinesAction::Prune if self.can_prune() => {
                let tree = self.notebook.tree();
                let is_slight = tree.end_of(node) == node + 1 && tree.nodes()[node].comment.is_empty();
                if is_slight || is_confirmed {
                    let parent = tree.nearest(&self.line.moves()[..self.line.cursor() - 1]);
                    self.notebook.change(cx, |study| study.tree.remove(node));
                    self.show_node(parent, cx);
                } else {
                    self.turn.is_asked_to_confirm = true;
                }
            }
            _ => {}
        }
    }

    fn is_off_main_line(&self) -> bool {
        self.node() != self.line.cursor()
    }

    /// A real game stays the main line of its analysis.
    pub fn can_promote(&self) -> bool {
        self.subject.owns_main_line() && self.is_off_main_line()
    }

    pub fn can_prune(&self) -> bool {
        self.line.cursor() > 0 && (self.subject.owns_main_line() || self.line.cursor() > self.moves_shared())
    }
}
