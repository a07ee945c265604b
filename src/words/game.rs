//! Words for the rules, the opponents, and what the referee refuses.

use strum::VariantArray;

use super::{Text, say};
use crate::ai::house::House;
use crate::ai::{Level, Opponent};
use crate::coach::exercise::{Aim, Theme};
use crate::coach::repertoire::Opening;
use crate::game::{About, Cell, Fault, Illegal, Player, Prompt, Restriction, RulesError, VariantId};

pub(crate) fn variant(variant: VariantId) -> Text {
    say!("variant-name", variant = variant.about().key)
}

pub(crate) fn theme(theme: Theme) -> Text {
    say!("theme-name", theme = theme.to_string().replace(' ', "-"))
}

/// What the player called `name` is to do.
pub(crate) fn aim(aim: Aim, name: Text) -> Text {
    match aim {
        Aim::Win(moves) => say!("aim-win", name = name, moves = moves),
        Aim::Save => say!("aim-save", name = name),
        Aim::Keep => say!("aim-keep", name = name),
        Aim::KeepWin => say!("aim-keep-win", name = name),
        Aim::Defend => say!("aim-defend", name = name),
        Aim::Convert => say!("aim-convert", name = name),
    }
}

pub(crate) fn opening(opening: Opening) -> Text {
    say!("opening-name", opening = opening.to_string())
}

/// The key by which the catalogue selects an opponent's words, and how deep it looks.
fn family(opponent: Opponent) -> (String, u8) {
    match opponent {
        Opponent::House(House::Averager(depth)) => ("averager".into(), depth),
        Opponent::House(House::Minimax(depth)) => ("minimax".into(), depth),
        Opponent::Level(level) => (level.rung_key(), 0),
        other => (other.key(), 0),
    }
}

pub(crate) fn opponent(opponent: Opponent) -> Text {
    let (family, depth) = family(opponent);
    say!("opponent-name", opponent = family, depth = depth)
}

/// Its style in two or three words.
pub(crate) fn motto(level: Level) -> Text {
    say!("opponent-motto", opponent = level.rung_key())
}

pub(crate) fn how_it_thinks(opponent: Opponent) -> Text {
    let (family, depth) = family(opponent);
    say!("opponent-about", opponent = family, depth = depth)
}

pub(crate) fn prompt(prompt: Prompt) -> Text {
    match prompt {
        Prompt::FillLowestRow => say!("prompt-fill"),
        Prompt::Pass => say!("prompt-pass"),
        Prompt::PopOwn => say!("prompt-pop"),
        Prompt::DropBack => say!("prompt-drop-back"),
        Prompt::PopFullBoard => say!("prompt-full-board"),
        Prompt::DropWithoutWinning => say!("prompt-after-wall"),
        Prompt::DropAgain => say!("prompt-after-double"),
        Prompt::PopOpponents => say!("prompt-after-bomb"),
    }
}

/// A refusal as the catalogue selects by it, and the column that it is about.
pub(super) fn illegal_cause(cause: Illegal) -> (&'static str, u16) {
    let number = |column: u8| u16::from(column) + 1;
    match cause {
        Illegal::GameOver => ("over", 0),
        Illegal::NoSuchColumn(column) => ("no-column", number(column)),
        Illegal::ColumnFull(column) => ("full", number(column)),
        Illegal::ColumnEmpty(column) => ("empty", number(column)),
        Illegal::WrongDisc(_) => ("wrong-disc", 0),
        Illegal::NotOnOffer(_) => ("not-now", 0),
        Illegal::Rule(_) => match Restriction::VARIANTS.iter().find(|rule| rule.refusal() == cause) {
            Some(Restriction::LowestRowFirst) => ("lowest-row", 0),
            Some(Restriction::AnotherColumn) => ("another-column", 0),
            Some(Restriction::NoWinAfterWall) => ("after-wall", 0),
            None => ("not-now", 0),
        },
    }
}

/// Why the move that a player has just tried cannot be played.
pub(crate) fn illegal(cause: Illegal, name: &dyn Fn(Player) -> Text) -> Text {
    if let Illegal::WrongDisc(owner) = cause {
        return say!("illegal-disc", owner = name(owner));
    }
    let (cause, column) = illegal_cause(cause);
    say!("illegal-move", cause = cause, column = column)
}

pub(crate) fn rules_error(error: RulesError) -> Text {
    match error {
        RulesError::Size => say!("rules-size"),
        RulesError::Connect(most) => say!("rules-connect", most = most),
        RulesError::Fixed(fixed) => {
            let About { size, connect, .. } = *fixed.about();
            say!("rules-fixed", variant = variant(fixed), size = size.to_string(), connect = connect)
        }
        RulesError::Players(limited) => {
            say!("rules-players", variant = variant(limited), most = limited.about().max_players())
        }
    }
}

pub(crate) fn faults(faults: &[Fault], name: &dyn Fn(Player) -> Text) -> Text {
    Text::sentences(faults.iter().map(|fault| match fault {
        Fault::NotAllowed(fixed) => say!("fault-not-allowed", variant = variant(*fixed)),
        Fault::NoSuchPlayer(player, _) => say!("fault-no-player", number = player.number()),
        Fault::Floating(cells) => {
            let Cell { column, row } = cells[0];
            say!("fault-floating", column = column + 1, row = row + 1, more = cells.len() - 1)
        }
        Fault::Line(player, cells) => {
            say!("fault-line", name = name(*player), column = cells[0].column + 1, row = cells[0].row + 1)
        }
        Fault::TooMany { player, other, lead, .. } => {
            say!("fault-too-many", name = name(*player), other = name(*other), lead = *lead)
        }
        Fault::OutOfTurn { player, other, .. } => {
            say!("fault-out-of-turn", name = name(*player), other = name(*other))
        }
    }))
}
