//! What each control of the page does. A control's `name` and `value` are parsed once, at the edge,
//! and a test holds these names against the page's HTML.

use super::clock::{GameClock, Timeout};
use super::participants::Controller;
use super::profile::choices::Starter;
use super::profile::daily::Tier;
use super::profile::settings::{Finish, Speed, Theme, Wording};
use crate::ai::Opponent;
use crate::ai::opponent::HUMAN;
use crate::coach::exercise::Theme as PuzzleTheme;
use crate::coach::repertoire::Chapter;
use crate::game::{Kind, Player, VariantId};
use crate::notation::colour::Colour;
use crate::online::statement::{Offer, Reaction};

/// What a control holds, as its `value`.
pub(crate) trait Value {
    fn read(text: &str) -> Option<Self>
    where
        Self: Sized;
    fn write(&self) -> String;
}

/// Declares the actions in groups, one for each part of the app that handles them.
macro_rules! actions {
    ($($group:ident($kind:ident) { $($name:literal => $action:ident $(($field:ident: $value:ty))?,)* })*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Action {
            $($group($kind),)*
        }

        $(
            #[derive(Clone, Debug, PartialEq)]
            pub(crate) enum $kind {
                $($action $(($value))?,)*
            }

            impl From<$kind> for Action {
                fn from(action: $kind) -> Action {
                    Action::$group(action)
                }
            }
        )*

        impl Action {
            #[cfg(test)]
            pub const NAMES: &[&str] = &[$($($name,)*)*];

            pub fn parse(name: &str, value: &str) -> Option<Action> {
                match name {
                    $($($name => Some($kind::$action $((<$value>::read(value)?))?.into()),)*)*
                    _ => None,
                }
            }

            /// The name and the value of a control that does this.
            pub fn control(&self) -> (&'static str, String) {
                let (name, value): (_, &[&dyn Value]) =
                match self {
                    $($(Action::$group($kind::$action $(($field))?) => ($name, &[$($field)?]),)*)*
                };
                (name, value.first().map(|value| value.write()).unwrap_or_default())
            }
        }
    };
}

actions! {
    Page(PageAction) {
        "open" => Open(page: Page),
        "close" => Close,
        "leave" => Leave,
        "drawer" => Drawer,
        "wake" => Wake,
        "export-all" => ExportAll,
        "keep-storage" => KeepStorage,
        "analysis" => Analysis,
        "review" => Review,
        }
    Online(OnlineAction) {
        "agree" => Agree(offer: Offer),
        "decline" => Decline(offer: Offer),
        "react" => React(reaction: Reaction),
        "claim" => Claim,
        "join" => Join,
        "watch" => Watch,
        "copy-invitation" => CopyInvitation,
        "send-invitation" => SendInvitation,
        "copy-watch-link" => CopyWatchLink,
        "check-relays" => CheckRelays,
    }
    Board(BoardAction) {
        "column" => Column(column: u8),
        "pop" => Pop(column: u8),
        "special" => Special(kind: Kind),
        "zoom" => Zoom(zoom: Zoom),
    }
    Tool(ToolAction) {
        "undo" => Undo,
        "redo" => Redo,
        "seek" => Seek(cursor: usize),
        "hint" => Hint,
    }
    Setting(SettingAction) {
        "theme" => Theme(theme: Theme),
        "finish" => Finish(finish: Finish),
        "wording" => Wording(wording: Wording),
        "marks" => Marks(is_on: bool),
        "sound" => Sound(is_on: bool),
        "threats" => Threats(is_on: bool),
        "details" => Details(is_on: bool),
        "speed" => Speed(speed: Speed),
        "own-name" => Name(typed: String),
        "relays" => Relays(typed: String),
    }
    Play(PlayAction) {
        "rematch" => Rematch,
        "resign" => Resign,
        "move-now" => MoveNow,
        "restart" => Restart,
        "change-level" => ChangeLevel,
        "pause" => Pause,
        "step" => Step,
        "start-clock" => StartClock,
        "take-seat" => TakeSeat(colour: Colour),
        "leave-seat" => LeaveSeat,
        "catch-up" => CatchUp,
        "play-here" => PlayHere,
    }
    Study(StudyAction) {
        "return" => Return,
        "keep-trial" => PlayOn,
        "follow-line" => FollowLine,
        "next-moment" => NextMoment,
        "show-why" => ShowWhy,
        "show-better" => ShowBetter,
        "run-line" => RunLine,
        "play-out" => PlayOut(side: Player),
        "retry" => Retry,
    }
    Learn(LearnAction) {
        "daily" => Daily(tier: Tier),
        "rated" => Rated,
        "due" => Due,
        "chapter" => Chapter(chapter: Chapter),
        "grade" => Grade(grade: u8),
        "puzzle-theme" => Theme(theme: PuzzleTheme),
        "lesson" => Lesson(index: usize),
        "term" => Term(lesson: String),
        "next" => Next,
        "solution" => Solution,
    }
    Hub(HubAction) {
        "tab" => Tab(tab: Tab),
        "challenge" => Challenge(opponent: Opponent),
        "share-daily" => ShareDaily,
        "worksheet" => Worksheet(grade: u8),
        "explore" => Explore,
        "new-study" => NewStudy,
        "open-study" => OpenStudy(key: String),
        "export-study" => ExportStudy(key: String),
        "delete-study" => DeleteStudy(key: String),
    }
    Lines(LinesAction) {
        "keep-study" => Keep,
        "node" => Go(node: usize),
        "study-title" => Title(typed: String),
        "comment" => Comment(typed: String),
        "promote" => Promote,
        "prune" => Prune,
    }
    Editor(EditorAction) {
        "brush" => Brush(brush: Option<Player>),
        "turn" => Turn(player: Player),
        "editor-seat" => Seat(seat: For<Controller>),
        "clear" => Clear,
        "mirror" => Mirror,
        "settle" => Settle,
        "swap" => Swap,
        "from-game" => FromGame,
        "last-draft" => LastDraft,
        "play" => Play,
    }
    Rules(RulesAction) {
        "variant" => Variant(variant: VariantId),
        "width" => Width(typed: String),
        "height" => Height(typed: String),
        "connect" => Connect(typed: String),
        "players" => Players(count: u8),
        "switch" => Switch(is_on: bool),
    }
    NewGame(NewGameAction) {
        "way" => Way(way: Way),
        "level" => Level(opponent: Opponent),
        "seat" => Seat(seat: For<Controller>),
        "name" => Name(name: For<String>),
        "colour" => Colour(colour: For<Colour>),
        "starter" => Starter(starter: Starter),
        "by-link" => ByLink(is_on: bool),
        "clock" => Clock(clock: Option<GameClock>),
        "timed" => Timed(is_on: bool),
        "seconds" => Seconds(typed: String),
        "timeout" => Timeout(timeout: Timeout),
        "games" => Games(count: u32),
        "more-options" => MoreOptions,
        "start" => Start,
        "start-against" => StartAgainst(opponent: Opponent),
        "start-friends" => StartWithFriends,
        "start-online" => StartOnline,
    }
    Saves(SavesAction) {
        "continue" => Continue(key: String),
        "rename" => Rename(key: String),
        "title" => Title(typed: String),
        "keep-title" => KeepTitle,
        "duplicate" => Duplicate(key: String),
        "export" => Export(key: String),
        "delete" => Delete(key: String),
        "restore" => Restore,
        "more" => More,
    }
    Share(ShareAction) {
        "extent" => Extent(extent: Extent),
        "copy" => Copy,
        "send" => Send,
        "emoji" => Emoji,
        "picture" => Picture,
        "svg" => Svg,
        "caption" => Caption(typed: String),
        "move-numbers" => Numbers(is_on: bool),
        "grey" => Grey(is_on: bool),
        "embed" => Embed,
        "export-game" => Export,
    }
    Paste(PasteAction) {
        "text" => Text(typed: String),
        "pick" => Pick(index: usize),
    }
}

impl Action {
    /// Whether people press this quickly several times on purpose. Otherwise a double click acts once.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Action::Tool(_)
                | Action::Board(BoardAction::Zoom(_))
                | Action::Play(PlayAction::Step)
                | Action::Study(StudyAction::NextMoment)
                | Action::Saves(SavesAction::Restore)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Page {
    New,
    Saves,
    /// Saved games, to name the game in view.
    Name,
    Editor,
    Learn,
    /// Learn, on one of its tabs.
    Puzzles,
    Lessons,
    Menu,
    Rules,
    Settings,
    Share,
    Paste,
    /// The links to the online game in view, or else to a new one.
    Invite,
    /// An invitation that has arrived.
    Join,
}

/// A part of the Learn page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tab {
    Today,
    Puzzles,
    Lessons,
    Openings,
    Studies,
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Way {
    Computer,
    Friends,
    Online,
    Watch,
}

/// How much of a game is shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Extent {
    #[default]
    Game,
    /// With the side lines and comments.
    Study,
    Position,
    /// The position, for a friend to solve.
    Puzzle,
}

/// The value of a control in a player's row. The row's `data-player` comes before it: `2:green`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct For<T>(pub Player, pub T);

impl<T: Value> Value for For<T> {
    fn read(text: &str) -> Option<For<T>> {
        let (player, value) = text.split_once(':')?;
        Some(For(Player::read(player)?, T::read(value)?))
    }

    fn write(&self) -> String {
        format!("{}:{}", self.0, self.1.write())
    }
}

macro_rules! values_by_key {
    ($($value:ty),*) => {$(
        impl Value for $value {
            fn read(text: &str) -> Option<$value> {
                text.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
values_by_key!(bool, u8, u32, usize, String, Tab, Tier, Chapter, Offer, Reaction);
values_by_key!(Page, Zoom, Way, Extent, Theme, Finish, Speed, Wording, Colour, PuzzleTheme, Starter, Timeout);

impl Value for Player {
    fn read(text: &str) -> Option<Player> {
        Player::from_number(text.parse().ok()?)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// A cell's content: 0 is none.
impl Value for Option<Player> {
    fn read(text: &str) -> Option<Option<Player>> {
        text.parse().ok().map(Player::from_number)
    }

    fn write(&self) -> String {
        self.map_or(0, Player::number).to_string()
    }
}

impl Value for Option<GameClock> {
    fn read(text: &str) -> Option<Option<GameClock>> {
        Some(text.parse().ok())
    }

    fn write(&self) -> String {
        self.map(|clock| clock.to_string()).unwrap_or_default()
    }
}

impl Value for Kind {
    fn read(text: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.key() == text)
    }

    fn write(&self) -> String {
        self.key().into()
    }
}

impl Value for VariantId {
    fn read(text: &str) -> Option<VariantId> {
        VariantId::from_key(text)
    }

    fn write(&self) -> String {
        self.about().key.into()
    }
}

impl Value for Opponent {
    fn read(text: &str) -> Option<Opponent> {
        Opponent::from_key(text)
    }

    fn write(&self) -> String {
        self.key()
    }
}

impl Value for Controller {
    fn read(text: &str) -> Option<Controller> {
        if text == HUMAN {
            Some(Controller::Here)
        } else {
            Opponent::from_key(text).map(Controller::Computer)
        }
    }

    fn write(&self) -> String {
        self.seat_key()
    }
}
