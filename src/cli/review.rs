//! `fourfall review`.

use anyhow::Result;
use serde_json::{Value, json};

use super::games::{Games, Report};
use super::show::cell_json;
use crate::ai::{Blocking, Engine};
use crate::coach::marked::{MarkedLine, place_of};
use crate::coach::report::Report as Findings;
use crate::coach::review::{Mark, Reviewed};
use crate::coach::story::{Event, Moment};
use crate::coach::{Explanation, Question};
use crate::game::Game;
use crate::notation;
use crate::words::coach::{self as say, Names};
use crate::words::english::spell;
use crate::words::{self, Text, summary};

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall review 4455667")]
pub(super) struct Options {
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    options.games.answer(&mut [Engine::default()], |engine, read| {
        let game = &read.usual.game;
        let findings = Blocking::run(async |host| engine.report(game, host, &drop).await);
        Ok(report(engine, game, &findings))
    })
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
        words::explanation::rule(&plan.rule, explanation.player, names).iter().map(spell).collect();
    Some(json!({
        "game": notation::write(&start), "player": explanation.player.number(),
        "result": if plan.finish.is_some() { "wins" } else { "draws" },
        "even_columns": from_one(&plan.rule.even_columns), "odd_columns": from_one(&plan.rule.odd_columns),
        "spare": plan.rule.spare.map(|column| column + 1), "rule": rule,
        "decides": plan.finish.as_ref().map(|finish| cell_json(finish.cell)),
    }))
}

fn move_json(engine: &mut Engine, before: &Game, entry: &Reviewed, names: Names) -> Value {
    let refutation = explanation(engine, before, entry.refutation(before.cursor()));
    let improvement = explanation(engine, before, entry.improvement(before.cursor()));
    let words_of = |explanation: &Option<Explanation>| {
        Text::from(explanation.as_ref().map(|explanation| words::explanation::describe(explanation, names)))
    };
    let better = Text::sentences([summary::better(entry), words_of(&improvement)]);
    // Where the move is not punished, or only by a draw, what it missed is the reason.
    let mut reason = words_of(&refutation);
    if matches!(entry.mark(), Mark::GaveAwayWin | Mark::Slower) && entry.is_notable() {
        reason = Text::sentences([reason, better.clone()]);
    }
    let reason = spell(&reason);
    let (played, verdict) = entry.played;
    let (best, best_verdict) = entry.best;
    let mut json = json!({
        "move": played.to_string(), "player": entry.player.number(), "mark": entry.mark().key(),
        "verdict": verdict.to_string(), "best": best.to_string(), "best_verdict": best_verdict.to_string(),
        "verdict_is_bound": verdict.is_bound(), "best_verdict_is_bound": best_verdict.is_bound(),
        "proven": verdict.fate().is_some() && best_verdict.fate().is_some(),
        "reason": (!reason.is_empty()).then_some(reason),
    });
    if let Some(explanation) = &refutation {
        if let Some(&reply) = explanation.moves.get(explanation.first) {
            json["refutation"] = reply.to_string().into();
        }
        if let Some(plan) = plan_json(before, explanation, names) {
            json["plan"] = plan;
        }
    }
    if let Some(explanation) = &improvement
        && entry.is_notable()
    {
        json["best_reason"] = spell(&better).into();
        if let Some(plan) = plan_json(before, explanation, names) {
            json["best_plan"] = plan;
        }
    }
    json
}

fn line_json(line: &MarkedLine) -> Value {
    let cells: Vec<Value> = line.cells.iter().copied().map(cell_json).collect();
    json!({ "player": line.owner.number(), "cells": cells })
}

fn moment_json(moment: &Moment, game: &Game, names: Names) -> Value {
    let kind = match moment.event {
        Event::MissedWin(_) => "missed win",
        Event::LastChance { .. } | Event::Slip(_) => "last chance",
        Event::Threat(_) => "threat",
        Event::End(_) => "end",
    };
    let text = spell(&words::story::moment(moment, game, names));
    let mut json = json!({ "kind": kind, "ply": moment.ply, "player": moment.player.number(), "text": text });
    // The cell that it is about comes first, and then those of its lines.
    let mut cells = Vec::new();
    match &moment.event {
        Event::Threat(threat) => {
            cells.extend(threat.cell);
            json["threat_ply"] = moment.ply.into();
        }
        Event::End(end) => cells.extend(end.cell),
        Event::LastChance { is_proven, .. } => json["proven"] = (*is_proven).into(),
        Event::MissedWin(_) | Event::Slip(_) => {}
    }
    if let Some(flaw) = moment.flaw() {
        cells.push(place_of(game.up_to(moment.ply - 1).position(), flaw.better));
        json["better"] = flaw.better.to_string().into();
    }
    for &cell in moment.lines().iter().flat_map(|line| &line.cells) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    json["cells"] = cells.into_iter().map(cell_json).collect();
    json["lines"] = moment.lines().iter().map(line_json).collect();
    json
}

/// The moves with their marks, the accuracy, and then the story.
fn plain_text(game: &Game, Findings { review, story, .. }: &Findings, names: Names) -> String {
    let mut lines = Vec::new();
    for (number, entry) in (1..).zip(&review.0) {
        let (step, verdict) = entry.played;
        let mark = spell(&say::mark(entry.mark(), story.is_last_chance(number)));
        let outlook = spell(&say::outlook(entry.player, verdict, names));
        lines.push(format!("{number:>3}. player {}  {step:<3} {mark:<20} {outlook}", entry.player));
    }
    for player in game.rules().seats() {
        lines.extend(review.accuracy(player).map(|percent| format!("Player {player}: {percent}% accuracy")));
    }
    for moment in story.moments(None) {
        let title = spell(&words::story::title(moment, false, names));
        let text = spell(&words::story::moment(moment, game, names));
        lines.push(format!("\nMove {}. {title}\n{text}", moment.ply));
        if moment.flaw().is_some() && !moment.lines().is_empty() {
            lines.push(spell(&words::story::marked_lines(moment.lines(), names)));
        }
    }
    lines.join("\n")
}

fn report(engine: &mut Engine, game: &Game, findings: &Findings) -> Report {
    let Findings { review, story, .. } = findings;
    let names = Names { rules: game.rules(), of: &|player| format!("Player {player}").into(), you: None };
    let mut moves = Vec::new();
    let mut before = game.up_to(0);
    for entry in &review.0 {
        moves.push(move_json(engine, &before, entry, names));
        before.play(entry.played.0).expect("the game has this move");
    }
    let accuracy: Vec<Option<usize>> = game.rules().seats().map(|player| review.accuracy(player)).collect();
    let moments: Vec<Value> =
        story.moments(None).into_iter().map(|moment| moment_json(moment, game, names)).collect();
    Report {
        text: plain_text(game, findings, names),
        json: json!({
            "game": notation::write(game), "moves": moves, "accuracy": accuracy, "story": moments,
            "turning_point": review.turning_point().map(|index| index + 1),
            "summary": spell(&summary::summary(review, game, names)),
        }),
    }
}
