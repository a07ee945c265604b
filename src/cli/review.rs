//! `fourfall review`.

use anyhow::Result;
use serde_json::{Value, json};

use super::games::{Games, Report};
use crate::ai::{Blocking, Engine};
use crate::coach::review::{Mark, Review, Reviewed};
use crate::coach::{Explanation, Question};
use crate::game::Game;
use crate::notation::{self, move_text};
use crate::words::coach::{self as say, Names};
use crate::words::english::spell;
use crate::words::{self, Text};

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall review 4455667")]
pub(super) struct Options {
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [Engine::default()], |engine, read| {
        let game = &read.usual.game;
        let review = Blocking::run(async |host| engine.review(game, host, &|_| {}).await);
        Ok(report(engine, game, &review))
    })
}

/// Scripts match on these, so they do not follow the catalogue.
fn mark_key(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "best",
        Mark::Slower => "wins more slowly",
        Mark::Sooner => "loses sooner",
        Mark::GaveAwayWin => "gave away the win",
        Mark::Lost => "lost the game",
        Mark::Fine => "looks fine",
        Mark::Doubtful => "looks like a mistake",
    }
}

fn explanation(engine: &mut Engine, game: &Game, question: Option<Question>) -> Option<Explanation> {
    let question = question?;
    let before = game.up_to(question.ply.into());
    Blocking::run(async |host| engine.explain(before.position(), question, host).await)
}

fn plan_json(before: &Game, explanation: &Explanation, names: Names) -> Option<Value> {
    let plan = explanation.plan()?;
    let mut start = before.clone();
    for &step in &explanation.moves {
        start.play(step).ok()?;
    }
    let from_one = |columns: &[u8]| columns.iter().map(|column| column + 1).collect::<Vec<u8>>();
    let rule: Vec<String> =
        words::explanation::rule(plan, explanation.player, names).iter().map(spell).collect();
    Some(json!({
        "game": notation::write(&start), "player": explanation.player.number(),
        "result": if plan.finish.is_some() { "wins" } else { "draws" },
        "even_columns": from_one(&plan.even_columns), "odd_columns": from_one(&plan.odd_columns),
        "spare": plan.spare.map(|column| column + 1), "rule": rule,
        "decides": plan.finish.as_ref().map(|finish| json!({ "column": finish.cell.column + 1, "row": finish.cell.row + 1 })),
    }))
}

/// The move's part of the JSON, and its comment.
fn explain(engine: &mut Engine, before: &Game, entry: &Reviewed, names: Names) -> (Value, String) {
    let refutation = explanation(engine, before, entry.refutation(before.cursor()));
    let improvement = explanation(engine, before, entry.improvement(before.cursor()));
    let words_of = |explanation: &Option<Explanation>| {
        Text::from(explanation.as_ref().map(|explanation| words::explanation::describe(explanation, names)))
    };
    let better = Text::sentences([say::better(entry, refutation.as_ref()), words_of(&improvement)]);
    let comment = spell(&Text::sentences([words_of(&refutation), better]));
    // Where the move is not punished, or only by a draw, what it missed is the reason.
    let reason = match entry.mark() {
        Mark::GaveAwayWin | Mark::Slower if entry.is_notable() => comment.clone(),
        _ => spell(&words_of(&refutation)),
    };
    let (played, verdict) = entry.played;
    let (best, best_verdict) = entry.best;
    let mut json = json!({
        "move": move_text(played), "player": entry.player.number(), "mark": mark_key(entry.mark()),
        "verdict": verdict.to_string(), "best": move_text(best), "best_verdict": best_verdict.to_string(),
        "verdict_is_bound": verdict.is_bound(), "best_verdict_is_bound": best_verdict.is_bound(),
        "proven": verdict.fate().is_some() && best_verdict.fate().is_some(),
        "reason": (!reason.is_empty()).then_some(reason),
    });
    if let Some(explanation) = &refutation {
        if let Some(&reply) = explanation.moves.get(explanation.first) {
            json["refutation"] = move_text(reply).into();
        }
        if let Some(plan) = plan_json(before, explanation, names) {
            json["plan"] = plan;
        }
    }
    if let Some(explanation) = &improvement
        && entry.is_notable()
    {
        json["best_reason"] =
            spell(&Text::sentences([say::better(entry, None), words_of(&improvement)])).into();
        if let Some(plan) = plan_json(before, explanation, names) {
            json["best_plan"] = plan;
        }
    }
    (json, comment)
}

fn report(engine: &mut Engine, game: &Game, review: &Review) -> Report {
    let names =
        Names { rules: game.rules(), of: &|player| format!("Player {player}").into(), is_brief: false };
    let mut text = String::new();
    let mut moves = Vec::new();
    let mut before = game.up_to(0);
    for (number, entry) in (1..).zip(&review.0) {
        let (step, verdict) = entry.played;
        let mark = mark_key(entry.mark());
        let (json, comment) = explain(engine, &before, entry, names);
        let outlook = spell(&say::outlook(entry.player, verdict, names));
        let line =
            format!("{number:>3}. player {}  {step:<3} {mark:<20} {outlook:<22} {comment}", entry.player);
        text += &format!("{}\n", line.trim_end());
        moves.push(json);
        before.play(step).expect("the game has this move");
    }
    let accuracy: Vec<Option<usize>> = game.rules().seats().map(|player| review.accuracy(player)).collect();
    for player in game.rules().seats() {
        if let Some(percent) = accuracy[player.index()] {
            text += &format!("Player {player}: {percent}% accuracy\n");
        }
    }
    let summary = spell(&say::summary(review, game, names));
    let turning_point = review.turning_point().map(|index| index + 1);
    Report {
        text: text + &summary,
        json: json!({
            "game": notation::write(game), "moves": moves, "accuracy": accuracy,
            "turning_point": turning_point, "summary": summary,
        }),
    }
}
