//! How a text was read, in the words of the fields `read_as` and `set_aside`.

use std::fmt;

use crate::paste::reading::{Aside, Direction, How, Shape};

impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            How::GameText => f.write_str("game text"),
            How::NoMoves => f.write_str("no moves"),
            How::Numbers { first_column, has_score } => {
                let score = if *has_score { ", and a score after them" } else { "" };
                write!(f, "moves, columns counted from {first_column}{score}")
            }
            How::Letters => f.write_str("moves, columns as letters"),
            How::Squares => f.write_str("moves, as squares"),
            How::Pairs { first_column, partner } => {
                let partner: &str = partner.into();
                write!(f, "moves, each a column with its {partner}, counted from {first_column}")
            }
            How::Cells { shape, size, direction, first } => {
                let shape = match shape {
                    Shape::Grid => "a grid",
                    Shape::FlatList => "a list of cells",
                };
                let direction = match direction {
                    Direction::RowsDown => "top row first",
                    Direction::RowsUp => "bottom row first",
                    Direction::ColumnsUp => "column by column from the bottom",
                    Direction::ColumnsDown => "column by column from the top",
                };
                write!(f, "{shape} for {size}, {direction}")?;
                match first {
                    Some(first) => write!(f, ", with {} as player 1", first.to_ascii_uppercase()),
                    None => Ok(()),
                }
            }
        }
    }
}

impl fmt::Display for Aside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Aside::Frame => f.write_str("a frame"),
            Aside::Heading => f.write_str("the columns' names"),
            Aside::Scores => f.write_str("a solver's figures"),
            Aside::EarlierBoards(1) => f.write_str("an earlier board"),
            Aside::EarlierBoards(count) => write!(f, "{count} earlier boards"),
            Aside::Text(text) => text.fmt(f),
        }
    }
}
