//! The controls of the panel, each passed to the screen in view.

use crate::app::action::{
    Action, EditorAction, LearnAction, OnlineAction, PasteAction, PlayAction, StudyAction, ToolAction,
};
use crate::app::context::Context;
use crate::app::draft::Draft;
use crate::app::element::Id;
use crate::app::hint::Hint;
use crate::app::learn::exercise::Exercise;
use crate::app::learn::library::Wish;
use crate::app::learn::source::Source;
use crate::app::message::Effect;
use crate::app::play::{Mode, Play, StoredAt};
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::Layer;
use crate::app::state::App;
use crate::app::study::analysis::Subject;
use crate::app::study::walk::Walk;
use crate::game::Game;
use crate::online::statement::Offer;
use crate::words::say;

/// Where a tool leads in a game that is gone through move by move.
fn step_target(game: &Game, action: &ToolAction) -> Option<usize> {
    let target = match action {
        ToolAction::Undo => game.cursor().checked_sub(1)?,
        ToolAction::Redo => game.cursor() + 1,
        ToolAction::Seek(cursor) => *cursor,
        ToolAction::Hint => return None,
    };
    Some(target.min(game.moves().len())).filter(|&target| target != game.cursor())
}

fn use_tool_in_play(play: &mut Play, action: ToolAction, cx: &mut Context) {
    let target = match action {
        ToolAction::Hint => return play.ask_hint(cx),
        ToolAction::Undo => play.undo_stop(),
        ToolAction::Redo => play.redo_stop(),
        ToolAction::Seek(cursor) => Some(cursor),
    };
    if let Some(cursor) = target {
        play.seek(cursor, cx);
    }
}

impl App {
    pub(super) fn act_on_screen(&mut self, action: Action) {
        match action {
            Action::Study(action) => self.act_in_study(action),
            Action::Lines(action) => {
                if let Some(Layer::Analysis(analysis)) = self.screens.layers.last_mut() {
                    analysis.edit(action, &mut self.cx);
                }
            }
            Action::Learn(action @ (LearnAction::Daily(_) | LearnAction::Term(_))) => {
                self.wish_for(Wish::Button(action))
            }
            Action::Learn(action) => self.act_in_exercise(action),
            other => self.act_in_editor(other),
        }
    }

    pub(super) fn use_tool(&mut self, action: ToolAction) {
        if action == ToolAction::Hint {
            self.is_drawer_open = false;
        }
        if self.screens.layers.is_empty() {
            use_tool_in_play(&mut self.screens.play, action, &mut self.cx);
        } else {
            self.use_tool_in_layer(action);
        }
    }

    fn use_tool_in_layer(&mut self, action: ToolAction) {
        let cx = &mut self.cx;
        match (self.screens.layers.last_mut(), action) {
            (Some(Layer::Analysis(analysis)), ToolAction::Hint) if analysis.line.turn().is_some() => {
                analysis.turn.hint = analysis.turn.hint.next();
            }
            (Some(Layer::Analysis(analysis)), action) => {
                if let Some(cursor) = step_target(&analysis.line, &action) {
                    analysis.seek(cursor, cx);
                }
            }
            (Some(Layer::Review(review)), action) => {
                if let Some(cursor) = step_target(&review.game, &action) {
                    review.seek(cursor, cx);
                }
            }
            (Some(Layer::Walk(walk)), ToolAction::Hint) if walk.awaits_person() => {
                walk.turn.hint = Hint::Move
            }
            (Some(Layer::Walk(walk)), action) => {
                let target = match action {
                    ToolAction::Undo => walk.undo_stop(),
                    other => step_target(&walk.game, &other),
                };
                if let Some(cursor) = target {
                    walk.seek(cursor, cx);
                }
            }
            (Some(Layer::Exercise(exercise)), ToolAction::Undo) => exercise.take_back(cx),
            (Some(Layer::Exercise(exercise)), ToolAction::Hint) => {
                exercise.show_hint(exercise.turn.hint.next(), cx)
            }
            (Some(Layer::Editor(editor)), ToolAction::Undo) => editor.undo(cx),
            (Some(Layer::Editor(editor)), ToolAction::Redo) => editor.redo(cx),
            (Some(Layer::Exercise(_) | Layer::Editor(_)) | None, _) => {}
        }
    }

    pub(super) fn act_in_play(&mut self, action: PlayAction) {
        let play = &mut self.screens.play;
        let cx = &mut self.cx;
        // What these change is under the drawer.
        if matches!(action, PlayAction::Restart | PlayAction::Rematch | PlayAction::ChangeLevel)
            || play.turn.is_asked_to_confirm
        {
            self.is_drawer_open = false;
        }
        match action {
            PlayAction::Rematch if play.game().outcome().is_some() => {
                if !play.rematch(cx) {
                    self.online.act(OnlineAction::Agree(Offer::Rematch), cx);
                }
            }
            PlayAction::Resign => play.resign(cx),
            PlayAction::MoveNow => play.turn.is_hurried |= play.can_hurry(),
            PlayAction::Restart if play.mode != Mode::Online => play.restart(cx),
            PlayAction::ChangeLevel => play.take_suggestion(cx),
            PlayAction::Pause => play.pause_or_resume(cx),
            PlayAction::Step if matches!(play.mode, Mode::Watching { .. }) => play.step(cx),
            PlayAction::StartClock => play.is_clock_held = false,
            PlayAction::TakeSeat(colour) if play.needs_seat() => {
                play.seat(&[colour]);
                play.store(cx);
            }
            PlayAction::LeaveSeat if play.mode == Mode::ByLink => {
                play.seat(&[]);
                play.stored_at.store_aside(&play.save, cx);
            }
            PlayAction::CatchUp => play.catch_up(cx),
            PlayAction::PlayHere if play.mode == Mode::ByLink => {
                play.seat(&play.save.participants.colours());
                play.stored_at.store_aside(&play.save, cx);
            }
            PlayAction::Rematch
            | PlayAction::Restart
            | PlayAction::Step
            | PlayAction::TakeSeat(_)
            | PlayAction::LeaveSeat
            | PlayAction::PlayHere => {}
        }
    }

    fn act_in_study(&mut self, action: StudyAction) {
        let cx = &mut self.cx;
        match (self.screens.layers.last_mut(), action) {
            (Some(Layer::Analysis(analysis)), StudyAction::Return) if analysis.subject == Subject::Review => {
                self.close_layer();
            }
            (Some(Layer::Analysis(analysis)), StudyAction::Return) => analysis.drop_tries(cx),
            (Some(Layer::Analysis(analysis)), StudyAction::FollowLine) => analysis.follow_best_line(cx),
            (Some(Layer::Analysis(analysis)), StudyAction::PlayOn) if analysis.can_play_on() => {
                let line = analysis.line.up_to(analysis.line.cursor());
                if !matches!(analysis.subject, Subject::Play | Subject::Review) {
                    let mut play = Play::new(
                        Save::new(line, analysis.participants.clone(), Origin::Study),
                        StoredAt::default(),
                        cx,
                    );
                    play.store(cx);
                    self.switch_to(play);
                } else {
                    self.screens.play.play_on(line, cx);
                    self.screens.layers.clear();
                }
            }
            (Some(Layer::Review(review)), StudyAction::NextMoment) => {
                if let Some(index) = review.next_moment() {
                    review.seek(index + 1, cx);
                    cx.effects.push(Effect::Reveal(Id::Top));
                    self.is_drawer_open = false;
                }
            }
            (_, StudyAction::ShowWhy) => self.open_walk(false),
            (_, StudyAction::ShowBetter) => self.open_walk(true),
            (Some(Layer::Walk(walk)), StudyAction::RunLine) => walk.run_or_pause(cx),
            (Some(Layer::Walk(walk)), StudyAction::PlayOut(side)) => {
                walk.play_out(side, cx);
                cx.effects.push(Effect::FocusBoard);
            }
            (Some(Layer::Review(review)), StudyAction::Retry) => {
                let mistakes = review.mistakes();
                self.retry(&mistakes);
            }
            _ => {}
        }
    }

    /// Puts the explanation in view on the board: in a review, that of the move or of the better one.
    fn open_walk(&mut self, is_of_better: bool) {
        let (game, explanations, question) = match self.screens.top() {
            Some(Layer::Review(review)) => {
                let [refutation, improvement] = review.questions_in_view();
                (
                    &review.game,
                    &review.explanations,
                    if is_of_better { improvement } else { refutation.or(improvement) },
                )
            }
            Some(Layer::Analysis(analysis)) => {
                (&analysis.line, &analysis.turn.explanations, analysis.question())
            }
            Some(Layer::Exercise(exercise)) => {
                (&exercise.game, &exercise.turn.explanations, exercise.question())
            }
            _ => return,
        };
        if let Some(question) = question
            && let Some(explanation) = explanations.get(question)
        {
            let walk = Walk::new(game, self.screens.participants(), question, explanation, &mut self.cx);
            self.open_layer(Layer::Walk(walk.into()));
        }
    }

    /// Puts the player before the first of `mistakes`, if there is one.
    fn retry(&mut self, mistakes: &[usize]) {
        if let Some(review) = self.screens.review()
            && let Some(exercise) =
                Exercise::retry(&review.game, &review.participants, mistakes, &mut self.cx)
        {
            self.open_layer(Layer::Exercise(exercise.into()));
        }
    }

    fn act_in_exercise(&mut self, action: LearnAction) {
        let Some(Layer::Exercise(exercise)) = self.screens.layers.last_mut() else { return };
        match (action, exercise.source.clone()) {
            (LearnAction::Solution, _) => exercise.show_hint(Hint::Move, &mut self.cx),
            (LearnAction::Next, Source::Mistake { later, .. }) => {
                self.close_layer();
                self.retry(&later);
                self.cx.effects.push(Effect::FocusBoard);
            }
            (LearnAction::Next, source) => self.wish_for(Wish::After(source)),
            _ => {}
        }
    }

    fn act_in_editor(&mut self, action: Action) {
        let cx = &mut self.cx;
        let Some(Layer::Editor(editor)) = self.screens.layers.last_mut() else { return };
        match action {
            Action::Editor(EditorAction::Play) => {
                if let Some(game) = editor.draft.game() {
                    let save = Save::new(game, editor.draft.participants.clone(), Origin::Here);
                    let play = Play::new(save, StoredAt::default(), cx);
                    self.switch_to(play);
                }
            }
            Action::Editor(EditorAction::FromGame) if !self.screens.play.allows_help() => {
                cx.refuse(say!("no-help-online"))
            }
            Action::Editor(EditorAction::FromGame) => {
                let Save { game, participants, .. } = &self.screens.play.save;
                editor.load(Draft::of_game(game, participants), cx);
            }
            Action::Editor(action) => editor.act(action, cx),
            Action::Rules(action) => editor.change_rules(action, cx),
            Action::Paste(PasteAction::Text(text)) => editor.paste.set_text(text, cx),
            Action::Paste(PasteAction::Pick(index)) => {
                if let Some(found) = editor.paste.pick(index) {
                    editor.paste = Default::default();
                    self.take_pasted(found);
                }
            }
            _ => {}
        }
    }
}
