//! Random messages, with a worker whose replies come late, twice or never, and storage that fails.

use fastrand::Rng;

use super::*;
use crate::ai::coach::{Advice, Analysis, Review, Reviewed};
use crate::ai::protocol::{Answer, Task};
use crate::ai::{Choice, Fate, Verdict};
use crate::app::message::{Phase, Pointer};
use crate::game::tests::{random_game, random_rules};

const PAGE: &str = include_str!("../../../index.html");
const ACTIONS: &str = "open close leave wake theme threats details speed special zoom undo redo seek hint analysis review rematch restart \
    change-level pause step return follow-line keep-trial turning-point retry next solution brush turn clear mirror settle swap play from-game \
    text pick way level variant players width height connect switch seat.0 seat.1 seat.3 name.1 colour.2 starter timed seconds timeout games \
    start start start close close close leave continue rename title keep-title duplicate delete restore export export-all more extent copy emoji \
    by-link play-here daily grade lesson puzzle-theme open open open";
const VALUES: &str = "new saves name share learn rules settings editor 0 1 2 3 4 5 12 -1 99999999999 true false in out fit anvil wall double bomb \
    computer friends watch easy random chain human classic five popout pop10 power lines red toss lose position 4453 <b>é\u{202e} defence";
const KEYS: &str =
    "ArrowLeft ArrowRight ArrowUp ArrowDown PageDown Enter p 1 4 9 0 u r h l a x b w c + - Home End ß";

fn word(words: &str, random: &mut Rng) -> String {
    random.choice(words.split_whitespace().collect::<Vec<_>>()).unwrap().into()
}

/// A quick stand-in for the engine: any legal move, with any verdict.
fn quick_reply(request: &Request, random: &mut Rng) -> Answer {
    let game = notation::read(&request.game).unwrap();
    let mut verdict = || {
        let moves = random.u16(..22);
        random
            .choice([
                Verdict::Proven(Fate::Wins(moves)),
                Verdict::Proven(Fate::Draws),
                Verdict::Proven(Fate::Loses(moves)),
                Verdict::Estimated(30),
            ])
            .unwrap()
    };
    if request.task == Task::Review {
        let entries = game.moves().iter().zip(game.movers());
        return Answer::Review(Review(
            entries
                .map(|(&step, &player)| Reviewed {
                    player,
                    played: (step, verdict()),
                    best: (step, verdict()),
                    blame: None,
                })
                .collect(),
        ));
    }
    let verdicts: Vec<_> = game.position().legal_moves().map(|step| (step, verdict())).collect();
    let (step, verdict) =
        *random.choice(&verdicts).unwrap_or_else(|| panic!("the game is over in {request:?}"));
    let advice = Advice { step, verdict, reason: None, line: vec![step] };
    match request.task {
        Task::Hint => Answer::Hint(advice),
        Task::Analyse => Answer::Analysis(Analysis {
            verdicts,
            is_complete: true,
            advice: Some(advice),
            blames: Vec::new(),
        }),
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
}

fn random_message(tab: &mut Tab, late: &mut Vec<Msg>, random: &mut Rng) -> Msg {
    match random.u32(..100) {
        0..38 => {
            let key = random.choice(tab.memory.games()).filter(|_| random.u8(..5) == 0).map(|game| game.0);
            Msg::Action(word(ACTIONS, random), key.unwrap_or_else(|| word(VALUES, random)))
        }
        38..58 => Msg::Column {
            step: if random.u8(..5) == 0 { Move::pop } else { Move::drop }(random.u8(..8)),
            clicks: random.i32(0..3),
        },
        58..66 => Msg::Key(word(KEYS, random)),
        66..72 => {
            let phase = random.choice([Phase::Down, Phase::Move, Phase::Up, Phase::Leave]).unwrap();
            Msg::Pointer(Pointer {
                phase,
                id: random.i32(0..2),
                x: random.f64() * 700.0 - 50.0,
                y: random.f64() * 700.0 - 50.0,
                is_touch: random.bool(),
            })
        }
        72..86 => {
            if let Some(request) = tab.request.take().filter(|_| random.u8(..20) > 0) {
                late.push(Msg::Worker(FromWorker::Reply {
                    id: request.id,
                    answer: quick_reply(&request, random),
                    is_final: true,
                }));
            }
            late.drain(..late.len().saturating_sub(4));
            if random.bool() { late.last() } else { random.choice(&late[..]) }.cloned().unwrap_or(Msg::Tick)
        }
        86..90 => Msg::Worker(if random.u8(..30) == 0 {
            FromWorker::Failed("it broke down".into())
        } else {
            FromWorker::Ready
        }),
        90..93 => Msg::Back,
        93 => Msg::Resize {
            width: random.f64() * 900.0,
            height: random.f64() * 900.0,
            ratio: random.f64() * 3.0,
        },
        94 => Msg::Wheel { x: 200.0, y: 200.0, delta: random.f64() - 0.7 },
        95 => Msg::Visible(random.u8(..4) > 0),
        96 => Msg::StorageChanged,
        _ => {
            let text = notation::write(&random_game(random_rules(random), random.usize(..60), random));
            let link = format!(
                "#{text}{}",
                random
                    .choice([
                        "",
                        "&seats=easy",
                        "&seats=easy,easy",
                        "&timer=5",
                        "&view=analysis",
                        "&id=abc",
                        "&puzzle=3",
                        "9"
                    ])
                    .unwrap()
            );
            random
                .choice([
                    Msg::Link(link.clone()),
                    Msg::Link(link),
                    Msg::Pasted(text.clone()),
                    Msg::File(Ok(text.into())),
                ])
                .unwrap()
        }
    }
}

fn assert_targets_exist(
    view: &View,
    attribute: &str,
    checked: &mut std::collections::HashSet<(usize, &'static str)>,
) {
    for target in view.patches.iter().map(|patch| patch.target).chain(view.lists.iter().map(|list| list.0)) {
        let is_new = checked.insert((attribute.len(), target));
        assert!(
            !is_new || target.is_empty() || PAGE.contains(&format!(" {attribute}=\"{target}\"")),
            "index.html has no {attribute} {target}"
        );
    }
    view.lists
        .iter()
        .filter_map(|list| list.1.first())
        .for_each(|item| assert_targets_exist(item, "data-slot", checked));
}

fn run(seed: u64, steps: usize) {
    let (mut random, mut late, mut checked) = (Rng::with_seed(seed), Vec::new(), Default::default());
    let mut tab = Tab::on(&Memory::default());
    for step in 0..steps {
        if step % 1000 == 0 {
            tab = Tab::on(&if step % 3000 == 0 { Memory::default() } else { tab.memory.clone() });
            tab.load_library();
            late.clear();
        }
        if random.u8(..100) == 0 {
            let mut disk = tab.memory.0.borrow_mut();
            (disk.is_blocked, disk.quota) =
                (random.u8(..8) == 0, (random.u8(..8) == 0).then(|| random.usize(..4000)));
        }
        let (message, before) = (random_message(&mut tab, &mut late, &mut random), tab.memory.games());
        let (own_key, old_game) = (tab.app.play.key().map(str::to_owned), tab.app.play.save.game.clone());
        tab.moment.now += random.f64() * 600.0;
        tab.send(message.clone()).effects.clear();

        let context = || format!("seed {seed}, step {step}: {message:?}");
        assert_targets_exist(&tab.app.view(), "id", &mut checked);
        assert_eq!(
            tab.app.scene(tab.moment.now + 100.0).board.size(),
            tab.app.camera.layout.size,
            "{}",
            context()
        );
        let game = &tab.app.play.save.game;
        assert_eq!(notation::read(&notation::write(game)).unwrap(), game.up_to(usize::MAX), "{}", context());
        let (is_full, is_blocked) = (tab.memory.0.borrow().quota.is_some(), tab.memory.0.borrow().is_blocked);
        for (key, text) in before.iter().filter(|(key, text)| tab.memory.get(key).as_ref() != Some(text)) {
            let (old, new) =
                (Save::parse(text).unwrap(), tab.memory.get(key).map(|text| Save::parse(&text).unwrap()));
            let is_fair = match new {
                // Only the game in view may lose moves, and only moves that the player took back.
                Some(new) => {
                    new.game.continues(&old.game)
                        || own_key.as_ref() == Some(key) && old.game.outcome().is_none()
                }
                None => {
                    message == Msg::Action("delete".into(), key.clone())
                        || is_full && old.title.is_empty() && old.game.outcome().is_some()
                }
            };
            assert!(is_fair, "{text} was lost at {}", context());
        }
        if !is_full && !is_blocked && !game.moves().is_empty() && game.moves() != old_game.moves() {
            let stored = Save::parse(&tab.memory.get(tab.app.play.key().unwrap()).unwrap()).unwrap();
            assert!(stored.game.continues(game), "{}", context());
        }
    }
}

#[test]
fn a_short_run() {
    run(1, 30_000);
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_a_million_steps() {
    (2..12).for_each(|seed| run(seed, 100_000));
    println!("a million steps without a fault");
}
