//! The Learn page: the map of the path, and what is one press away from it.

mod view;
mod worksheet;

use serde::{Deserialize, Serialize};

use self::worksheet::Worksheet;
use crate::ai::{Level, Opponent};
use crate::app::context::{Context, Download};
use crate::app::dialogs::dialog::Dialog;
use crate::app::input::control::{actions, values_by_key};
use crate::app::learn::overview::Overview;
use crate::app::message::Effect;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::backup::export_study;
use crate::app::profile::daily::{Mark, Tier};
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::studies::{Study, changed_at};
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::exercise::Exercise;
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::app::screens::studies;
use crate::app::workers::{Job, Reply};
use crate::coach::exercise::GRADES;
use crate::game::{Game, Player, Rules, Tree};
use crate::notation::Error;
use crate::words::{Text, say};

const STUDIES_A_PAGE: usize = 20;

actions! {
    enum LearnAction {
        "tab" => Tab(tab: Tab),
        "animal" => Animal(level: Level),
        "challenge" => Challenge(level: Level),
        "share-daily" => ShareDaily,
        "worksheet" => Worksheet(grade: u8),
        "explore" => Explore,
        "new-study" => NewStudy,
        "open-study" => OpenStudy(key: String),
        "practise-study" => PractiseStudy(key: String),
        "export-study" => ExportStudy(key: String),
        "delete-study" => DeleteStudy(key: String),
        "more" => MoreStudies,
    }
}

/// A part of the Learn page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tab {
    Map,
    /// One animal's chapter.
    Animal,
    /// The player's own face and hats.
    Hats,
    Puzzles,
    Openings,
    Studies,
    Progress,
}

values_by_key!(Tab);

pub(crate) struct Listed {
    pub key: String,
    pub changed: u64,
    pub study: Result<Study, Error>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Learn {
    pub tab: Tab,
    /// Whose chapter is open, or was last.
    pub animal: Level,
    #[serde(skip)]
    pub overview: Overview,
    /// Only on their own tab.
    #[serde(skip)]
    pub studies: Vec<Listed>,
    /// How many more there are.
    #[serde(skip)]
    pub unlisted: usize,
    more_pages: u16,
    /// The key of the study whose Delete has been pressed once.
    pub doomed: Option<String>,
    /// While its answers are being proven.
    #[serde(skip)]
    pub worksheet: Option<Worksheet>,
    /// Of the profile, when it was last read.
    #[serde(skip)]
    revision: Option<u32>,
}

impl Learn {
    pub fn of_animal(animal: Level) -> Learn {
        Learn { animal, ..Learn::new(Tab::Animal) }
    }

    pub fn new(tab: Tab) -> Learn {
        Learn {
            tab,
            animal: Level::Rung1,
            overview: Overview::default(),
            studies: Vec::new(),
            unlisted: 0,
            more_pages: 0,
            doomed: None,
            worksheet: None,
            revision: None,
        }
    }
}

impl Dialog for Learn {
    type Action = LearnAction;

    fn open(name: &str, _screens: &mut Screens, cx: &mut Context) -> Option<Learn> {
        let tab = match name {
            "learn" => Tab::Map,
            "puzzles" => Tab::Puzzles,
            _ => return None,
        };
        cx.fetch_library();
        Some(Learn::new(tab))
    }

    fn name(&self) -> &'static str {
        "learn"
    }

    fn view(&self, view: &mut View, cx: &Context) {
        view::view(view, self, cx);
    }

    fn act(&mut self, action: LearnAction, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        let doomed = self.doomed.take();
        match action {
            LearnAction::Tab(tab) => {
                *self = Learn::new(tab);
                cx.effects.push(Effect::Focus(Id::DialogTitle));
            }
            LearnAction::Animal(animal) => {
                *self = Learn::of_animal(animal);
                cx.effects.push(Effect::Focus(Id::DialogTitle));
            }
            LearnAction::Challenge(level) => return Some(Command::Challenge(challenge(level).into())),
            LearnAction::ShareDaily => cx.effects.push(Effect::Copy(daily_result(cx))),
            LearnAction::Worksheet(grade) => {
                if let Download::Ready(library) = &cx.library
                    && (1..=GRADES).contains(&grade)
                {
                    self.worksheet = Some(Worksheet::new(grade, library, &mut cx.random));
                }
            }
            LearnAction::Explore if !screens.play.save.allows_help() => cx.refuse(say!("no-help-online")),
            LearnAction::Explore => {
                let participants = Participants::new([Controller::Here; 2]);
                let explorer =
                    Analysis::new(Subject::Openings, &Game::new(Rules::default()), &participants, cx);
                return Some(studies::show(explorer, cx));
            }
            LearnAction::NewStudy => {
                let shown = screens.shown();
                let study = Study::new("", shown.participants, Tree::of(&Game::new(*shown.rules)));
                let key = studies::keep(&study, cx);
                return studies::open(&key, cx);
            }
            LearnAction::OpenStudy(key) => return studies::open(&key, cx),
            LearnAction::PractiseStudy(key) => {
                let study = Study::parse(&cx.profile.study_text(&key)?).ok()?;
                let exercise = Exercise::won_game(&study.main_line(), &study.participants, cx);
                return Some(Command::OpenAlone(exercise.into()));
            }
            LearnAction::ExportStudy(key) => {
                let text = export_study(&cx.profile.study_text(&key)?, &*cx.catalogue);
                cx.effects.push(Effect::Download { name: "fourfall-study.txt", text });
            }
            LearnAction::DeleteStudy(key)
                if doomed.as_ref() == Some(&key) && cx.profile.study_text(&key).is_some() =>
            {
                cx.profile.remove(&key)
            }
            LearnAction::DeleteStudy(key) => self.doomed = Some(key),
            LearnAction::MoreStudies => {
                self.more_pages = self.more_pages.saturating_add(1);
                self.revision = None;
            }
        }
        None
    }

    fn refresh(&mut self, _screens: &Screens, cx: &mut Context) -> bool {
        if matches!(cx.library, Download::Unasked) {
            cx.fetch_library();
        }

        if self.revision == Some(cx.profile.revision) {
            return true;
        }
        self.revision = Some(cx.profile.revision);
        if self.tab == Tab::Studies {
            let list = |(key, text): (String, String)| Listed {
                key,
                changed: changed_at(&text),
                study: Study::parse(&text),
            };
            let all = cx.profile.studies();
            let listed = (usize::from(self.more_pages) + 1) * STUDIES_A_PAGE;
            self.unlisted = all.len().saturating_sub(listed);
            self.studies = all.into_iter().take(listed).map(list).collect();
        }
        self.overview = Overview::of(&cx.profile, cx.moment.seconds());
        true
    }

    fn job(&self, _screens: &Screens) -> Option<Job<'_>> {
        self.worksheet.as_ref()?.job()
    }

    fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        if reply.is_final
            && let Some(sheet) = &mut self.worksheet
            && let Some(text) = sheet.hear(reply, cx)
        {
            self.worksheet = None;
            cx.effects.push(Effect::Download { name: "fourfall-puzzles.html", text });
            cx.tell(say!("sheet-saved"));
        }
    }
}

fn challenge(level: Level) -> Save {
    let mut participants =
        Participants::new([Controller::Here, Controller::Computer(Opponent::Level(level))]);
    // Bruno's chapter is about playing second.
    if level == Level::Hard {
        participants.start_with(Player::Second);
    }
    Save::new(Game::new(Rules::default()), participants, Origin::Here)
}

/// It tells how the day's puzzles went, and nothing of their moves.
fn daily_result(cx: &Context) -> String {
    let today = cx.moment.today();
    let progress = &cx.profile.progress;
    let mut lines = vec![say!("result-heading", date = Text::Date(cx.moment.seconds() as u32))];
    for tier in Tier::BOTH {
        let sign = |mark: &Mark| match mark {
            Mark::Slip => "🔴",
            Mark::Hint => "💡",
            Mark::Solved => "🟢",
        };
        let signs: String = progress.daily(tier).marks_on(today).iter().map(sign).collect();
        if !signs.is_empty() {
            lines.push(say!("result-line", tier = <&str>::from(tier), signs = signs));
        }
    }
    lines.push(say!("days-in-a-row", days = progress.days_in_a_row(today)));
    lines.push(cx.address.clone().into());
    lines.iter().map(|line| line.spell(&*cx.catalogue)).collect::<Vec<_>>().join("\n")
}
