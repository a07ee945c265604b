//! All that there is to practise, as its files state it.

use super::exercise::Puzzle;
use super::lesson::Lesson;
use super::repertoire::Line;

pub(crate) struct Library {
    pub puzzles: Vec<Puzzle>,
    pub lessons: Vec<Lesson>,
    pub lines: Vec<Line>,
}

impl Library {
    pub fn parse([puzzles, lessons, lines]: &[String; 3]) -> Option<Library> {
        Some(Library {
            puzzles: Puzzle::parse_all(puzzles)?,
            lessons: Lesson::parse_all(lessons)?,
            lines: Line::parse_all(lines)?,
        })
    }

    pub fn lesson_index(&self, key: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.key == key)
    }
}
