//! A sheet of puzzles for paper, with the answers on a page of their own. The worker proves each answer.

use super::library::Library;
use crate::app::context::{Context, Ticket};
use crate::app::thinker::Job;
use crate::coach::analysis::Analysis;
use crate::coach::exercise::Aim;
use crate::diagram::{Diagram, escape};
use crate::game::{Game, Move};
use crate::words::coach::{Names, column};
use crate::words::{self, Catalogue, Text, say};
use crate::worker::protocol::Task;

const PUZZLES: usize = 6;
const STYLE: &str = "body{max-width:180mm;margin:auto;font:12pt/1.35 sans-serif}h1{margin:0 0 3mm;font-size:16pt}\
main{display:grid;grid-template-columns:1fr 1fr;gap:2mm 8mm}svg{display:block;width:61mm;height:auto;margin:0 auto;direction:ltr}\
section{margin-top:10mm;break-before:page}li{margin-bottom:4mm}@page{margin:12mm}";

struct Item {
    number: usize,
    game: Game,
    aim: Aim,
    answer: Option<Text>,
}

pub(crate) struct Worksheet {
    grade: u8,
    items: Vec<Item>,
    ticket: Ticket,
}

impl Item {
    fn answer_from(&self, analysis: &Analysis) -> Option<Text> {
        let best = analysis.best()?;
        let mut good: Vec<Move> = analysis
            .verdicts
            .iter()
            .filter(|entry| self.aim.accepts(entry.1, best))
            .map(|entry| entry.0)
            .collect();
        good.sort_by_key(|step| step.column);
        let names = Names { rules: self.game.rules(), of: &words::discs::shade, is_brief: false };
        let why = words::hints::best_move(analysis.advice.as_ref()?, self.game.position().mover(), names);
        let columns = Text::List(good.iter().map(|&step| column(step).into()).collect());
        Some(Text::sentences([
            why,
            (good.len() > 1).then(|| say!("sheet-all-right", columns = columns)).into(),
        ]))
    }
}

impl Worksheet {
    pub fn new(grade: u8, library: &Library, cx: &mut Context) -> Worksheet {
        let fitting = (1..)
            .zip(&library.puzzles)
            .filter(|(_, puzzle)| puzzle.grade == grade && puzzle.theme.is_classic());
        let mut chosen = cx.random.choose_multiple(fitting, PUZZLES);
        chosen.sort_by_key(|(_, puzzle)| puzzle.rating);
        let mut items = Vec::new();
        for (number, puzzle) in chosen {
            items.extend(puzzle.exercise.game().map(|game| Item {
                number,
                game,
                aim: puzzle.exercise.aim,
                answer: None,
            }));
        }
        Worksheet { grade, items, ticket: cx.ticket() }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let open = self.items.iter().find(|item| item.answer.is_none())?;
        Some(Job::at_cursor(self.ticket, Task::Judge, &open.game))
    }

    /// Takes the worker's last word on one puzzle, and gives the file once all have theirs.
    pub fn hear(&mut self, ticket: Ticket, analysis: &Analysis, cx: &mut Context) -> Option<String> {
        let open =
            self.items.iter_mut().find(|item| item.answer.is_none()).filter(|_item| ticket == self.ticket)?;
        open.answer = Some(open.answer_from(analysis).into());
        self.ticket = cx.ticket();
        self.job().is_none().then(|| self.html(&*cx.catalogue))
    }

    fn html(&self, catalogue: &dyn Catalogue) -> String {
        let spell = |text: Text| escape(&text.spell(catalogue));
        let mut diagrams = String::new();
        let mut answers = String::new();
        for (place, Item { number, game, aim, answer }) in (1_usize..).zip(&self.items) {
            let task = words::game::aim(*aim, words::discs::shade(game.position().mover()));
            let state = say!("sheet-task", place = place, task = task).spell(catalogue);
            diagrams +=
                &Diagram { game, colours: None, state: &state, caption: "", has_move_numbers: false }.svg();
            let source = say!("sheet-source", number = number.to_string());
            answers += &format!("<li>{}</li>", spell(Text::sentences([answer.clone().into(), source])));
        }
        let title = spell(say!("sheet-title", grade = say!("grade", grade = self.grade)));
        let heading = spell(say!("sheet-answers"));
        let language = catalogue.language();
        let direction = spell(say!("language-direction"));
        format!(
            "<!doctype html><html lang=\"{language}\" dir=\"{direction}\"><meta charset=\"utf-8\">\
             <title>{title}</title><style>{STYLE}</style>\
             <h1>{title}</h1><main>{diagrams}</main><section><h1>{heading}</h1><ol>{answers}</ol></section>\n"
        )
    }
}
