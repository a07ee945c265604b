//! `fourfall show`.

use anyhow::Result;
use serde_json::{Value, json};

use super::games::{Games, Report};
use crate::diagram::Diagram;
use crate::game::{Board, Cell, Game, Outcome, Player};
use crate::notation::{self, colour};
use crate::paste::reading::Readings;
use crate::words::discs::diagram_state;
use crate::words::english::spell;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  fourfall show 'v=popout&pos=4453p4'
  fourfall show --svg --numbers --caption 'Find the win' 4455 > diagram.svg")]
pub(super) struct Options {
    /// Print a diagram, as one line of SVG. With --json it is the field `svg`
    #[arg(long)]
    svg: bool,
    /// Words for below the diagram
    #[arg(long, value_name = "TEXT", requires = "svg")]
    caption: Option<String>,
    /// Write each move's number on its disc
    #[arg(long, requires = "svg")]
    numbers: bool,
    /// Draw it in black and white
    #[arg(long, requires = "svg")]
    grey: bool,
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [()], |(), read| {
        let game = &read.usual.game;
        let mut report = Report { json: json(game), text: describe(game) };
        if options.svg {
            report.text = svg(read, options)?;
            report.json["svg"] = report.text.clone().into();
        }
        Ok(report)
    })
}

fn svg(read: &Readings, options: &Options) -> Result<String> {
    let game = &read.usual.game;
    let symbols = match read.fields.text("colours")? {
        Some(names) => names.split(',').map(str::to_lowercase).collect(),
        None => read.usual.symbols.clone(),
    };
    let colours = colour::of_symbols(&symbols, game.rules().players());
    let colours = (!options.grey).then_some(&colours[..]);
    let state = spell(&diagram_state(game, colours));
    let caption = options.caption.as_deref().unwrap_or_default();
    Ok(Diagram { game, colours, state: &state, caption, has_move_numbers: options.numbers }.svg())
}

fn points(game: &Game) -> Vec<u16> {
    game.rules().seats().map(|player| game.position().points(player)).collect()
}

pub(super) fn json(game: &Game) -> Value {
    let result = match game.outcome() {
        Some(Outcome::Win(winner)) => json!(winner.number()),
        Some(Outcome::Draw) => json!("draw"),
        None => Value::Null,
    };
    json!({
        "game": notation::write(game), "rows": notation::rows(game.position().board()),
        "turn": game.turn().map(|player| player.number()), "legal": notation::legal_moves(game), "result": result, "points": points(game),
    })
}

pub(super) fn cell_json(cell: Cell) -> Value {
    json!({ "column": cell.column + 1, "row": cell.row + 1 })
}

/// The board over its columns' numbers. `disc` gives one sign for a player.
pub(super) fn picture(board: &Board, disc: &dyn Fn(Player) -> String) -> String {
    let size = board.size();
    let spacing = if size.width > 9 { 3 } else { 2 };
    let mut picture = String::new();
    for row in (0..size.height).rev() {
        for column in 0..size.width {
            picture += &" ".repeat(spacing - 1);
            picture += &board.get(Cell::new(column, row)).map_or(".".into(), disc);
        }
        picture.push('\n');
    }
    let numbers: String = (1..=size.width).map(|column| format!("{column:>spacing$}")).collect();
    format!("{picture}{}\n{numbers}", "-".repeat(numbers.len() + 1))
}

fn describe(game: &Game) -> String {
    let mut state = match game.outcome() {
        Some(Outcome::Win(winner)) => format!("Player {winner} has won."),
        Some(Outcome::Draw) => "A draw.".into(),
        None => {
            format!("Player {} to move: {}", game.position().mover(), notation::legal_moves(game).join(" "))
        }
    };
    if points(game).iter().any(|&points| points > 0) {
        state += &format!("\nPoints: {:?}", points(game));
    }
    format!(
        "{}\n{}\n{state}",
        notation::write(game),
        picture(game.position().board(), &|player| player.to_string())
    )
}
