//! A sheet of puzzles for paper, with the answers on a page of their own. The worker proves each answer.

use fastrand::Rng;

use crate::app::context::Context;
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::Question;
use crate::coach::analysis::Analysis;
use crate::coach::exercise::Aim;
use crate::coach::library::Library;
use crate::diagram::{Diagram, escape};
use crate::game::Game;
use crate::words::coach::{Names, column};
use crate::words::{self, Catalogue, Text, say};
use crate::worker::protocol::{Answer, Task};

const PUZZLES: usize = 6;
const STYLE: &str = "body{max-width:180mm;margin:auto;font:12pt/1.25 sans-serif}h1{margin:0;font-size:16pt}\
header{display:flex;gap:8mm;align-items:baseline}header span{flex:1;border-bottom:1px solid}p{margin:2mm 0}\
main{display:grid;grid-template-columns:1fr 1fr;gap:2mm 8mm}figure{margin:0;break-inside:avoid}\
figcaption{min-height:2.5em;align-content:end;font-size:11pt;font-weight:700}svg{display:block;width:66mm;height:auto}\
section{margin-top:10mm;break-before:page}li{margin-bottom:4mm}@page{margin:12mm}";

struct Item {
    number: usize,
    game: Game,
    aim: Aim,
    answer: Option<Text>,
    /// In a defence, a wrong move whose punishment is still to be added to the answer.
    foil: Option<Question>,
}

pub(crate) struct Worksheet {
    grade: u8,
    items: Vec<Item>,
    request_id: RequestId,
}

impl Item {
    fn is_open(&self) -> bool {
        self.answer.is_none() || self.foil.is_some()
    }

    fn names(&self) -> Names<'_> {
        Names { rules: self.game.rules(), of: &words::discs::shade, you: None }
    }

    fn hear(&mut self, answer: &Answer) {
        match answer {
            Answer::Analysis(analysis) => {
                self.answer = Some(self.answer_from(analysis).into());
                if self.aim == Aim::Save {
                    let ply = self.game.cursor() as u16;
                    self.foil = analysis.typical_loss().map(|step| Question { ply, step, is_own: false });
                }
            }
            Answer::Explanation(question, explanation) => {
                let danger = words::explanation::why_not(question.step, explanation, self.names());
                self.answer = Some(Text::sentences([self.answer.take().into(), danger]));
                self.foil = None;
            }
            _ => {}
        }
    }

    fn answer_from(&self, analysis: &Analysis) -> Option<Text> {
        let best = analysis.best()?;
        let mut good = Vec::new();
        for &(step, verdict) in &analysis.verdicts {
            if self.aim.accepts(verdict, best) {
                good.push(step);
            }
        }
        good.sort_by_key(|step| step.column);
        let advice = analysis.advice.as_ref()?;
        let why = match self.aim {
            Aim::Save => say!("danger-is-met", kind = advice.step.kind, column = column(advice.step)),
            _ => words::hints::best_move(advice, self.game.position().mover(), self.names()),
        };
        let columns = Text::List(good.iter().map(|&step| column(step).into()).collect());
        Some(Text::sentences([
            why,
            (good.len() > 1).then(|| say!("sheet-all-right", columns = columns)).into(),
        ]))
    }
}

impl Worksheet {
    pub fn new(grade: u8, library: &Library, random: &mut Rng) -> Worksheet {
        let numbered = (1..).zip(&library.puzzles);
        let fitting = numbered.filter(|(_, puzzle)| puzzle.grade == grade && puzzle.theme.is_classic());
        let mut chosen = random.choose_multiple(fitting, PUZZLES);
        chosen.sort_by_key(|(_, puzzle)| puzzle.rating);
        let mut items = Vec::new();
        for (number, puzzle) in chosen {
            if let Ok(game) = puzzle.exercise.game() {
                items.push(Item { number, game, aim: puzzle.exercise.aim, answer: None, foil: None });
            }
        }
        Worksheet { grade, items, request_id: RequestId::default() }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let open = self.items.iter().find(|item| item.is_open())?;
        Some(Job::at_cursor(self.request_id, open.foil.map_or(Task::Judge, Task::Explain), &open.game))
    }

    /// Takes the worker's last word on one puzzle, and gives the file once all have theirs.
    pub fn hear(&mut self, reply: &Reply, cx: &Context) -> Option<String> {
        if reply.id != self.request_id {
            return None;
        }
        self.items.iter_mut().find(|item| item.is_open())?.hear(&reply.answer);
        self.request_id = RequestId::default();
        self.job().is_none().then(|| self.html(&*cx.catalogue))
    }

    fn html(&self, catalogue: &dyn Catalogue) -> String {
        let spell = |text: Text| escape(&text.spell(catalogue));
        let mut diagrams = String::new();
        let mut answers = String::new();
        for (place, Item { number, game, aim, answer, .. }) in (1_usize..).zip(&self.items) {
            let task = words::game::aim(*aim, words::discs::shade(game.position().mover()));
            let task = spell(say!("sheet-task", place = place, task = task));
            let diagram = Diagram { game, colours: None, state: "", caption: "", has_move_numbers: false };
            diagrams += &format!("<figure><figcaption>{task}</figcaption>{}</figure>", diagram.svg());
            let source = say!("sheet-source", number = number.to_string());
            answers += &format!("<li>{}</li>", spell(Text::sentences([answer.clone().into(), source])));
        }
        let title = spell(say!("sheet-title", grade = say!("grade", grade = self.grade)));
        let heading = spell(say!("sheet-answers"));
        let name = spell(say!("sheet-name"));
        let how = spell(say!("sheet-how"));
        let rows = spell(say!("sheet-rows"));
        let language = catalogue.language();
        let direction = spell(say!("language-direction"));
        format!(
            "<!doctype html><html lang=\"{language}\" dir=\"{direction}\"><meta charset=\"utf-8\">\
             <title>{title}</title><style>{STYLE}</style>\
             <header><h1>{title}</h1><span>{name}</span></header><p>{how}</p><main>{diagrams}</main>\
             <section><h1>{heading}</h1><p>{rows}</p><ol>{answers}</ol></section>\n"
        )
    }
}
