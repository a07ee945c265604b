//! The coach's findings as sentences.

use super::{Advice, Blame, Mark, Reason, Review, Reviewed};
use crate::ai::{Fate, Verdict};
use crate::game::{Cell, Kind, Move, Player, Rules};

/// What the players of a game are called.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub rules: &'a Rules,
    pub of: &'a dyn Fn(Player) -> String,
}

impl Names<'_> {
    /// The player's name, and the next one's.
    fn pair(self, player: Player) -> (String, String) {
        ((self.of)(player), (self.of)(player.next(self.rules.players())))
    }

    /// "Yellow wins in 5", for a verdict that is `player`'s.
    pub fn outlook(self, player: Player, verdict: Verdict) -> String {
        let (own, other) = self.pair(player);
        match (verdict.fate(), verdict.leaning()) {
            (Some(Fate::Wins(moves)), _) => format!("{own} wins in {moves}"),
            (Some(Fate::Loses(0)), _) => format!("{other} wins"),
            (Some(Fate::Loses(moves)), _) => format!("{other} wins in {moves}"),
            (Some(Fate::Draws), _) => "A draw with best play".into(),
            (None, 0) => "The game looks even".into(),
            (None, leaning) => {
                format!("{own} seems to stand {}", if leaning > 0 { "better" } else { "worse" })
            }
        }
    }
}

/// "column 4", or "the pop in column 4".
pub(crate) fn move_phrase(step: Move) -> String {
    match step.kind {
        Kind::Drop => format!("column {}", step.column + 1),
        Kind::Pass => "a pass".into(),
        kind => format!("the {} in column {}", kind.name(), step.column + 1),
    }
}

pub(crate) fn capital(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn columns(line: &[Move]) -> String {
    line.iter().map(|step| (step.column + 1).to_string()).collect::<Vec<_>>().join(", ")
}

impl Reason {
    /// What a move of `player`'s does, to follow the move's name.
    pub fn predicate(&self, player: Player, names: Names) -> String {
        let (own, other) = names.pair(player);
        let number = |cell: &Cell| cell.column + 1;
        match self {
            Reason::WinsNow => "wins at once".into(),
            Reason::Blocks(_) => format!("blocks {other}, who would win there"),
            Reason::Double([first, second]) => {
                format!("makes two threats at once, in columns {} and {}", number(first), number(second))
            }
            Reason::Stacked([cell, _]) => {
                format!("stacks two threats in column {}: after the block, {own} wins on top", number(cell))
            }
            Reason::Forced(line) => {
                format!("starts a forced win, in which {other} can only block: {}", columns(line))
            }
            Reason::Prepares(line) => {
                format!("threatens a forced win ({}), and no defence saves {other}", columns(line))
            }
            Reason::Squeezes(cell) => {
                let parity = if cell.row % 2 == 0 { "odd" } else { "even" };
                format!(
                    "wins by waiting: with best play {other} runs out of safe moves, and must play under the {parity} threat in {cell}"
                )
            }
        }
    }

    /// The theme of a puzzle that has this reason.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn theme(&self) -> &'static str {
        match self {
            Reason::WinsNow => "win",
            Reason::Blocks(_) => "block",
            Reason::Double(_) => "double threat",
            Reason::Stacked(_) => "stacked threats",
            Reason::Forced(_) => "forced sequence",
            Reason::Prepares(_) => "quiet move",
            Reason::Squeezes(_) => "odd and even",
        }
    }
}

impl Blame {
    /// What is wrong with a move of `player`'s.
    pub fn sentence(&self, player: Player, names: Names) -> String {
        let (next, other) = (player.next(names.rules.players()), names.pair(player).1);
        match self {
            Blame::Unblocked(cell) => {
                format!("It does not block {other}'s win in column {}.", cell.column + 1)
            }
            Blame::Underneath(_) => format!("It lets {other} win on top."),
            Blame::Allows(step, reason) => format!(
                "It lets {other} play {}, which {}.",
                move_phrase(*step),
                reason.predicate(next, names)
            ),
            Blame::LeadsTo(line, reason) => {
                let Some((&last, forced)) = line.split_last() else { return String::new() };
                format!(
                    "It lets {other} force the moves {} and then play {}, which {}.",
                    columns(forced),
                    move_phrase(last),
                    reason.predicate(next, names)
                )
            }
            Blame::Misses(step, reason) => {
                format!("It misses {}, which {}.", move_phrase(*step), reason.predicate(player, names))
            }
        }
    }
}

impl Advice {
    /// The first step of a hint, which does not name the move.
    pub fn idea(&self, player: Player, names: Names) -> String {
        let (own, other) = names.pair(player);
        match (&self.reason, self.verdict.fate()) {
            (Some(Reason::WinsNow), _) => format!("{own} can win right now."),
            (Some(Reason::Blocks(cell)), _) => {
                format!("{other} threatens to win in column {}.", cell.column + 1)
            }
            (Some(Reason::Double(_)), _) => "Look for a move that makes two threats at once.".into(),
            (Some(Reason::Stacked(_)), _) => "Look for two threats, one on top of the other.".into(),
            (Some(Reason::Forced(_)), _) => {
                format!("Keep making threats: {other} must block each time, and will lose.")
            }
            (Some(Reason::Prepares(_)), _) => "A quiet move sets up a win that cannot be stopped.".into(),
            (Some(Reason::Squeezes(cell)), _) => {
                format!("The threat in {cell} will win, once {other} runs out of safe moves.")
            }
            (None, Some(Fate::Wins(moves))) => format!("{own} can force a win in {moves}."),
            (None, Some(Fate::Draws)) => format!("{own} can hold a draw."),
            (None, Some(Fate::Loses(_))) => format!("{other} can win, but it is not over: make it hard."),
            (None, None) => format!("{}. Build lines that cross.", names.outlook(player, self.verdict)),
        }
    }

    /// The move, with its reason if it has one.
    pub fn sentence(&self, player: Player, names: Names) -> String {
        let what = match (&self.reason, self.verdict.fate()) {
            (Some(reason), _) => reason.predicate(player, names),
            (None, Some(Fate::Loses(_))) => "holds out longest".into(),
            (None, Some(_)) => self.verdict.to_string(),
            (None, None) => "looks best".into(),
        };
        format!("{} {what}.", capital(&move_phrase(self.step)))
    }
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Mark::Best => "best",
            Mark::Slower => "wins more slowly",
            Mark::Sooner => "loses sooner",
            Mark::GaveAwayWin => "gave away the win",
            Mark::Lost => "lost the game",
            Mark::Fine => "looks fine",
            Mark::Doubtful => "looks like a mistake",
        }
    }
}

impl Reviewed {
    /// What was wrong and what was better. Empty for a good move.
    pub fn comment(&self, names: Names) -> String {
        let better = format!("Better was {}, which {}.", move_phrase(self.best.0), self.best.1);
        match &self.blame {
            _ if matches!(self.mark(), Mark::Best | Mark::Fine) => String::new(),
            Some(blame @ Blame::Misses(..)) => blame.sentence(self.player, names),
            Some(blame) => format!("{} {better}", blame.sentence(self.player, names)),
            None => better,
        }
    }
}

impl Review {
    /// The turning point in one sentence.
    pub fn summary(&self, names: Names) -> String {
        let Some(index) = self.turning_point() else {
            return if self.is_proven() {
                "No move changed the result."
            } else {
                "No move looks like a clear mistake."
            }
            .into();
        };
        let entry = &self.0[index];
        let (name, played, best) =
            ((names.of)(entry.player), move_phrase(entry.played.0), move_phrase(entry.best.0));
        let (start, verdict) =
            (format!("The turning point: move {}, {played} by {name},", index + 1), entry.best.1);
        format!("{start} {}, where {best} {verdict}.", entry.mark().words())
    }
}
