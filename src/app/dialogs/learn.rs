//! The Learn page.

use crate::app::action::{HubAction, Tab};
use crate::app::context::Context;
use crate::app::learn::overview::Overview;
use crate::app::learn::worksheet::Worksheet;
use crate::app::message::Effect;
use crate::app::profile::backup::export_study;
use crate::app::profile::daily::{Mark, Tier};
use crate::app::profile::studies::{Study, changed_at};
use crate::app::workers::RequestId;
use crate::notation::{Error, Fields};
use crate::words::{Text, say};
use crate::worker::protocol::Answer;

pub(crate) struct Listed {
    pub key: String,
    pub changed: u64,
    pub study: Result<Study, Error>,
}

pub(crate) struct Hub {
    pub tab: Tab,
    pub overview: Overview,
    /// Only on their own tab.
    pub studies: Vec<Listed>,
    /// The key of the study whose Delete has been pressed once.
    pub doomed: Option<String>,
    /// While its answers are being proven.
    pub worksheet: Option<Worksheet>,
    /// Of the profile, when it was last read.
    revision: Option<u32>,
}

impl Hub {
    pub fn new(tab: Tab) -> Hub {
        Hub {
            tab,
            overview: Overview::default(),
            studies: Vec::new(),
            doomed: None,
            worksheet: None,
            revision: None,
        }
    }

    pub fn refresh(&mut self, cx: &Context) {
        if self.revision.replace(cx.profile.revision) == Some(cx.profile.revision) {
            return;
        }
        if self.tab == Tab::Studies {
            let list = |(key, text): (String, String)| Listed {
                key,
                changed: changed_at(&text),
                study: Study::parse(&text),
            };
            self.studies = cx.profile.studies().into_iter().map(list).collect();
        } else {
            self.overview = Overview::of(&cx.profile);
        }
    }

    /// Returns an action that leads to a screen, or needs the library.
    pub fn act(&mut self, action: HubAction, cx: &mut Context) -> Option<HubAction> {
        let doomed = self.doomed.take();
        match action {
            HubAction::Tab(tab) => *self = Hub::new(tab),
            HubAction::DeleteStudy(key)
                if doomed.as_ref() == Some(&key) && cx.profile.study_text(&key).is_some() =>
            {
                cx.profile.delete(&key);
            }
            HubAction::DeleteStudy(key) => self.doomed = Some(key),
            HubAction::ExportStudy(key) => {
                let text = export_study(&cx.profile.study_text(&key)?, &*cx.catalogue);
                cx.effects.push(Effect::Download { name: "fourfall-study.txt", text });
            }
            HubAction::ShareDaily => cx.effects.push(Effect::Copy(daily_result(cx))),
            HubAction::Worksheet(_)
            | HubAction::Explore
            | HubAction::NewStudy
            | HubAction::OpenStudy(_)
            | HubAction::Challenge(_) => {
                return Some(action);
            }
        }
        None
    }

    pub fn hear(&mut self, request_id: RequestId, answer: &Answer, cx: &mut Context) {
        if let Some(text) = self.worksheet.as_mut().and_then(|sheet| sheet.hear(request_id, answer, cx)) {
            self.worksheet = None;
            cx.effects.push(Effect::Download { name: "fourfall-puzzles.html", text });
            cx.tell(say!("sheet-saved"));
        }
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.add("tab", self.tab);
        fields.add_all("doomed", &self.doomed);
    }

    pub fn restore(fields: &Fields) -> Hub {
        let doomed = fields.get::<String>("doomed").filter(|key| !key.is_empty());
        Hub { doomed, ..Hub::new(fields.get("tab").unwrap_or(Tab::Today)) }
    }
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
