//! What the page shows of the game in progress.

use super::Play;
use super::panel::{last_move_words, state_words, view_moves, view_players};
use crate::ai::Choice;
use crate::app::board::Scene;
use crate::app::context::Context;
use crate::app::storage::SPEEDS;
use crate::app::view::View;
use crate::game::Move;
use crate::notation::move_text;

impl Play {
    /// `aim` is the move that the pointer or the keyboard is on.
    pub fn draw(&self, scene: &mut Scene, aim: Option<Move>) {
        self.hint.draw(self.advice.as_ref(), self.game().position(), scene);
        self.draw_study(scene, aim);
    }

    pub fn view(&self, view: &mut View, aim: Option<Move>, cx: &Context) {
        let (game, cast, study) = (self.game(), &self.save.cast, &self.study);
        let (is_watched, is_trial) = (cast.people_count() == 0, study.trial.is_some());
        let is_over = self.save.game.outcome().is_some() && game.is_at_end() && !is_trial;
        let seconds = self
            .save
            .timer
            .filter(|_| self.awaits_person() && !self.is_trying())
            .map(|timer| (self.clock.millis_left(timer) / 1000.0).ceil() as u32);
        view_players(view, game, cast, self.thinking().is_some(), seconds);
        view_moves(view, game, cast, self.shown_review());
        let moment = if game.is_at_end() {
            String::new()
        } else {
            format!(" (Move {} of {}.)", game.cursor(), game.moves().len())
        };
        view.text(
            "status",
            &format!(
                "{}{}{}{moment}",
                last_move_words(game, cast),
                if is_over { "\n" } else { "" },
                state_words(game, cast)
            ),
        )
        .flag("status", "data-over", is_over);
        let is_new_here = !cx.settings.has_played && self.awaits_person() && game.moves().is_empty();
        let advice = self.hint.words(self.advice.as_ref(), game.position(), cast);
        view.text(
            "advice",
            if is_new_here && advice.is_empty() {
                "Tap or click a column to drop your disc."
            } else {
                &advice
            },
        );

        view.enabled("undo", self.neighbour(false).is_some()).enabled("redo", self.neighbour(true).is_some());
        view.enabled("hint", self.awaits_person()).pressed("analysis", study.is_analysing);
        view.shown("result", is_over && !study.is_reviewing).shown("watch", is_watched && !is_over);
        view.shown("trial", is_trial)
            .shown("analysis-card", study.is_analysing)
            .shown("review-card", study.is_reviewing);
        view.shown("game-actions", !is_over && !study.is_reviewing && !is_trial && !game.moves().is_empty());
        self.view_link_offer(view);
        view.text("title", &self.title()).text("tally", &self.tally());
        if is_over {
            self.view_result(view);
        }
        if is_watched {
            view.text("pause", if self.is_paused { "Play" } else { "Pause" });
            view.options(
                "speed",
                SPEEDS.iter().enumerate().map(|(index, speed)| (index.to_string(), speed.0.into())).collect(),
            );
            view.value("speed", &cx.settings.speed.to_string())
                .checked("watch-details", cx.settings.shows_details);
        }
        if study.is_analysing {
            self.view_analysis(view, aim);
            view.checked("analysis-threats", cx.settings.shows_threats);
        }
        if study.is_reviewing {
            self.view_review(view);
        }
        let details = self.details.as_ref().filter(|_| cx.settings.shows_details);
        view.shown("details", details.is_some());
        if let Some((player, choice)) = details {
            view_details(view, &cast.full_name(*player), choice);
        }
    }

    fn title(&self) -> String {
        let rules = self.save.game.rules();
        let title =
            if self.save.title.is_empty() { String::new() } else { format!("{} · ", self.save.title) };
        format!("{title}{} {} · {} in a line", rules.about().name, rules.size(), rules.connect())
    }

    fn tally(&self) -> String {
        let (series, cast) = (&self.series, &self.save.cast);
        if series.games_left == 0 && series.wins.iter().sum::<u32>() + series.draws < 2 {
            return String::new();
        }
        let wins =
            self.save.game.rules().seats().map(|player| {
                format!("{} {}", cast.name(player), series.wins.get(player.index()).unwrap_or(&0))
            });
        let to_come = if series.games_left > 0 {
            format!(" · {} more to play", series.games_left)
        } else {
            String::new()
        };
        format!("{} · drawn {}{to_come}", wins.collect::<Vec<_>>().join(" · "), series.draws)
    }

    fn view_result(&self, view: &mut View) {
        let hints = match self.save.hints {
            0 => String::new(),
            1 => "Played with 1 hint. ".into(),
            hints => format!("Played with {hints} hints. "),
        };
        let record = self
            .record
            .map_or(String::new(), |(opponent, record)| format!("Against {opponent}: {}.", record.words()));
        view.text("result-note", &(hints + &record)).shown("change-level", self.suggestion().is_some());
        view.text(
            "change-level",
            &self.suggestion().map_or(String::new(), |level| format!("Try {} next", level.name())),
        );
    }
}

fn view_details(view: &mut View, name: &str, choice: &Choice) {
    let depth = match choice.depth {
        0 if choice.is_best => "solved, ".into(),
        0 => String::new(),
        depth => format!("depth {depth}, "),
    };
    view.text(
        "details-summary",
        &format!("{name}: {depth}{} nodes, {} ms", choice.nodes, choice.millis as u32),
    );
    let value = |&(step, verdict): &(Move, crate::ai::Verdict)| {
        let worth = if verdict.fate().is_some() {
            verdict.to_string()
        } else {
            format!("about {:+}", verdict.chances())
        };
        View::of(|item| {
            item.text("", &format!("{}: {worth}", move_text(step))).flag("", "data-best", step == choice.step)
        })
    };
    let line: Vec<String> = choice.line.iter().map(|&step| move_text(step)).collect();
    view.list("details-values", choice.values.iter().map(value)).text(
        "details-line",
        &if line.is_empty() { String::new() } else { format!("Expects {}", line.join(" ")) },
    );
}
