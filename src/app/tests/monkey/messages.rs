//! What the monkey does, and a stand-in for the engine.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;

use crate::ai::{Blocking, Choice, Engine, Fate, Verdict, solver_board};
use crate::app::dialogs::OpenDialog;
use crate::app::input::actions::{BoardAction, PageAction, ToolAction};
use crate::app::input::control::{Action, Control};
use crate::app::input::shortcut::{Key, Shortcut};
use crate::app::learn::choice::ExerciseChoice;
use crate::app::message::{Msg, Phase, Pointer};
use crate::app::page::view::{Property, View};
use crate::app::profile::settings::SettingAction;
use crate::app::profile::storage::digest;
use crate::app::screens::Layer;
use crate::app::screens::play::PlayAction;
use crate::app::tests::shape::pages;
use crate::app::tests::tab::{ACTION_NAMES, PUZZLES, Tab, library};
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::exercise::Aim;
use crate::coach::explorer::Branch;
use crate::coach::report::Report;
use crate::coach::review::{Review, Reviewed};
use crate::coach::rule::Rule;
use crate::coach::story::Story;
use crate::coach::summary::{Mistake, ReviewSummary};
use crate::coach::topic::Topic;
use crate::coach::{Explanation, Plan, Point, Question};
use crate::game::tests::{random_game, random_rules};
use crate::game::{Game, Move, Position};
use crate::notation;
use crate::worker::protocol::{Answer, Failure, FromWorker, Request, Task, WorkerKind};

const VALUES: &str = "0 1 2 3 4 5 12 -1 99999999999 true false in \
    out fit anvil wall double bomb computer friends watch easy random chain classic five popout pop10 power lines red \
    yellow green toss lose position dark 4453 <b>é\u{202e} defence short centre hard map animal hats pig puzzles openings studies progress \
    study puzzle first second-2 1:human 2:human 2:easy 3:chain 1:pink 2:red 4:Zoë,&";
const KEYS: &str =
    "ArrowLeft ArrowRight ArrowUp ArrowDown PageDown Enter p 1 4 9 0 u r h l a x b w c s + - Home End";
const EXTRAS: [&str; 12] = [
    "",
    "&seats=easy",
    "&seats=easy,easy",
    "&timer=5",
    "&view=analysis",
    "&id=abc",
    "&id=abc&from=red",
    "&colours=yellow,red",
    "&puzzle=3",
    "9",
    "&view=puzzle",
    "&study=1&notes=0-Look%2C%20here",
];
/// Games that random moves soon finish.
const SHORT_GAMES: [&str; 4] = [
    "seats=human,easy&timer=5&timeout=lose",
    "size=4x4&connect=3&seats=human,easy",
    "size=5x4&connect=3&seats=hard,human&timer=5",
    "size=4x4&connect=3",
];

fn word<'a>(words: &'a str, random: &mut Rng) -> &'a str {
    random.choice(words.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Any legal move, with any verdict, but the same for the same position.
pub(super) fn quick_reply(request: &Request) -> Msg {
    let game = notation::read(&request.game).unwrap();
    let mut random = Rng::with_seed(digest(&request.game));
    let mut verdict = || {
        let moves = random.u16(..22);
        let proven = [Fate::Wins(moves), Fate::Draws, Fate::Loses(moves)].map(Verdict::Proven);
        proven.get(random.usize(..4)).copied().unwrap_or(Verdict::Estimated(30))
    };
    let answer = if request.task == Task::Review {
        let entry =
            |(&step, &player)| Reviewed { player, played: (step, verdict()), best: (step, verdict()) };
        let review = Review(game.moves().iter().zip(game.movers()).map(entry).collect());
        Answer::Review(Report { story: any_story(&game, &review), review, flaws: Vec::new() }.into())
    } else if let Task::ReviewSummary { player, .. } = request.task {
        let ply = game.movers().iter().position(|&mover| mover == player).unwrap() as u16;
        Answer::ReviewSummary(ReviewSummary {
            accuracy: 70,
            mistakes: vec![Mistake { ply, aim: Aim::Keep }],
            cause: Some(Topic::QuietMoves),
        })
    } else if let Task::Explain(question) = request.task {
        Answer::Explanation(question, any_explanation(game.position(), question))
    } else {
        let verdicts: Vec<_> = game.position().legal_moves().map(|step| (step, verdict())).collect();
        let (step, verdict) =
            *random.choice(&verdicts).unwrap_or_else(|| panic!("the game is over in {request:?}"));
        let advice = Advice { step, verdict, reason: None, danger: None, purpose: None, line: vec![step] };
        match request.task {
            Task::Ponder | Task::Prepare => Answer::Pondered,
            Task::Explore => Answer::Branches(vec![Branch { step, replies: 2, answers: 1 }]),
            Task::Hint => Answer::Hint(advice.into()),
            Task::Analyse | Task::Judge => Answer::Analysis(Box::new(Analysis {
                verdicts,
                is_complete: true,
                advice: Some(advice),
                ..Analysis::default()
            })),
            _ => Answer::Move(Choice {
                step,
                verdict: Some(verdict),
                is_best: false,
                depth: 1,
                nodes: 1,
                millis: 1.0,
                line: vec![step],
                values: verdicts,
            }),
        }
    };
    Msg::Worker(request.task.worker(), FromWorker::Reply { id: request.id, answer, is_final: true })
}

/// The real story of made-up verdicts. Where that would take a solver, there is none.
fn any_story(game: &Game, review: &Review) -> Story {
    if solver_board(game.position()).is_ok() && review.last_chance(game).is_some_and(|index| index < 8) {
        return Story::default();
    }
    let tell = || {
        STORYTELLER
            .with_borrow_mut(|engine| Blocking::run(async |host| engine.story(game, review, host).await))
    };
    TOLD.with_borrow_mut(|told| told.entry(notation::write(game)).or_insert_with(tell).clone())
}

thread_local! {
    static STORYTELLER: RefCell<Engine> = RefCell::default();
    /// A solver that has seen a position before proves more of it in time, and would tell another story.
    static TOLD: RefCell<HashMap<String, Story>> = RefCell::default();
}

/// A plan that nobody has proven, so that it also meets positions that it loses.
fn any_explanation(position: &Position, question: Question) -> Explanation {
    let rule = Rule { even_columns: vec![0, 1, 3], odd_columns: vec![2], spare: Some(5), ..Rule::default() };
    let plan = Plan { rule, is_following_up: false, finish: None };
    Explanation {
        player: if question.is_own { position.mover() } else { position.next_player() },
        moves: vec![question.step],
        first: usize::from(!question.is_own),
        slip: None,
        point: position.rules().is_plain().then_some(Point::Plan(plan.into())),
        sequel: vec![Move::drop(1), Move::drop(2)],
    }
}

/// Mostly one that the open dialog takes, or else one for the page.
fn random_control(tab: &Tab, random: &mut Rng) -> Control {
    let kept = if matches!(tab.app.dialog, Some(OpenDialog::Learn(_))) {
        tab.app.cx.profile.studies()
    } else {
        tab.memory.games()
    };
    let key = random.choice(kept).map(|entry| entry.0).unwrap_or_default();
    let mut fitting = PageAction::names();
    match &tab.app.dialog {
        Some(dialog @ OpenDialog::Learn(_)) => {
            fitting.extend([dialog.action_names(), ExerciseChoice::names()].concat())
        }
        Some(dialog) => fitting.extend(dialog.action_names()),
        None => fitting.extend(
            [
                BoardAction::names(),
                ToolAction::names(),
                SettingAction::names(),
                PlayAction::names(),
                Layer::action_names(),
                ExerciseChoice::names(),
            ]
            .concat(),
        ),
    }
    let names = if random.u8(..20) == 0 { &ACTION_NAMES } else { &fitting };
    let name = *random.choice(names).unwrap();
    // The values that make sense are few among so many, so those of the page's own controls are preferred.
    let offered = values_offered(&tab.app.view(), name);
    match random.choice(offered) {
        Some(value) if random.u8(..4) > 0 => Control::new(name, &value),
        _ if name == "open" => Control::new(name, random.choice(pages()).unwrap()),
        _ if random.u8(..4) == 0 => Control::new(name, &key),
        _ => Control::new(name, word(VALUES, random)),
    }
}

fn values_offered(view: &View, name: &str) -> Vec<String> {
    let mut values = Vec::new();
    for pair in view.patches.windows(2) {
        if let [(_, Property::Attribute("name", own)), (_, Property::Attribute("value", value))] = pair
            && own == name
        {
            values.push(value.clone());
        }
    }
    for item in view.lists.iter().flat_map(|list| &list.1) {
        values.extend(values_offered(item, name));
    }
    values
}

fn random_arrival(tab: &Tab, random: &mut Rng) -> Msg {
    let text = notation::write(&random_game(random_rules(random), random.usize(..60), random));
    match random.u8(..10) {
        0..3 => Msg::Link(format!("#{text}{}", random.choice(EXTRAS).unwrap())),
        3..6 => Msg::Link(format!("#{}", random.choice(SHORT_GAMES).unwrap())),
        6 => Msg::Pasted(text),
        7 => Msg::File { name: "game.txt".into(), text: Ok(text) },
        _ => {
            // A friend answers the game in view.
            let mut save = tab.app.screens.play.save.clone();
            if let Some(step) = random.choice(save.game.position().legal_moves().collect::<Vec<_>>()) {
                let _ = save.game.play(step);
            }
            Msg::Link(format!("#id={}&{}&{}", save.id, save.player_fields(), notation::write(&save.game)))
        }
    }
}

pub(super) fn random_message(tab: &mut Tab, late: &mut Vec<Msg>, random: &mut Rng) -> Msg {
    let worker = random.choice([WorkerKind::Small, WorkerKind::Large]).unwrap();
    match random.u32(..100) {
        0..26 => Msg::Input(random_control(tab, random)),
        26..50 => {
            let column = random.u8(..=tab.app.aim.size.width.min(8));
            let action =
                if random.u8(..6) == 0 { BoardAction::Pop(column) } else { BoardAction::Column(column) };
            Msg::Press { control: action.into(), clicks: random.i32(0..3) }
        }
        50..56 => Msg::Key(Shortcut::of(Key { key: word(KEYS, random), ..Key::default() }).unwrap()),
        56..61 => {
            let phase = random.choice([Phase::Down, Phase::Move, Phase::Up, Phase::Leave]).unwrap();
            let (x, y) = (random.f64() * 700.0 - 50.0, random.f64() * 700.0 - 50.0);
            Msg::Pointer(Pointer { phase, id: random.i32(0..2), x, y, is_touch: random.bool() })
        }
        61..79 => {
            if let Some(request) = &tab.request
                && random.u8(..20) > 0
            {
                late.push(quick_reply(request));
            }
            late.drain(..late.len().saturating_sub(4));
            let reply = if random.bool() { late.last() } else { random.choice(&late[..]) };
            reply.cloned().unwrap_or(Msg::Tick)
        }
        79..83 if random.u8(..30) == 0 => Msg::Worker(worker, FromWorker::Failed(Failure::Broken)),
        79..83 => Msg::Worker(worker, FromWorker::Ready),
        83..91 => Msg::Back(tab.app.depth().saturating_sub(1)),
        91 => Msg::Resize {
            width: random.f64() * 900.0,
            height: random.f64() * 900.0,
            ratio: random.f64() * 3.0,
        },
        92 => Msg::Wheel { x: 200.0, y: 200.0, delta: random.f64() * 200.0 - 140.0 },
        93 => Msg::Visible(random.u8(..4) > 0),
        94..96 => Msg::StorageChanged(None),
        96 => library(PUZZLES),
        _ => random_arrival(tab, random),
    }
}
