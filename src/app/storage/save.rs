//! The one format of a saved game, in storage and in exported files: a line of game text with more fields.

use crate::app::cast::{Cast, Colour, tidy_name};
use crate::app::clock::Timer;
use crate::game::Game;
use crate::notation::{Error, Fields, game_fields, read_game};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    /// Shared by all copies of one game, so that a link finds the game that it continues.
    pub id: String,
    /// When it was last played, in seconds since 1970.
    pub date: u64,
    /// Empty unless the player has named it.
    pub title: String,
    pub game: Game,
    pub cast: Cast,
    pub timer: Option<Timer>,
    pub hints: u16,
    /// Whether its result is in the player's record.
    pub is_counted: bool,
    /// In a game by link, the colour that is played on this device.
    pub side: Option<&'static Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it was saved by a newer version of Fourfall")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(#[from] Error),
}

impl Save {
    pub fn new(game: Game, cast: Cast) -> Save {
        Save {
            id: String::new(),
            date: 0,
            title: String::new(),
            game,
            cast,
            timer: None,
            hints: 0,
            is_counted: false,
            side: None,
        }
    }

    /// What `fields` say of `game`, which was read from them: a link's fields, or a save's.
    pub fn with_fields(game: Game, fields: &Fields) -> Result<Save, Error> {
        let cast = Cast::read(fields, game.rules())?;
        let id = fields
            .text("id")?
            .filter(|id| id.len() <= 24 && id.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        Ok(Save { id: id.unwrap_or_default(), timer: Timer::read(fields)?, ..Save::new(game, cast) })
    }

    /// All or nothing. `moves` comes last and counts them, so that a line cut short is not a shorter game.
    pub fn parse(text: &str) -> Result<Save, Unreadable> {
        let fields = Fields::parse(text)?;
        match fields.number::<u32>("save") {
            Some(VERSION) => {}
            Some(2..) => return Err(Unreadable::Newer),
            _ => return Err(Error::new("it is not a saved game").into()),
        }
        let mut save = Save::with_fields(read_game(&fields)?, &fields)?;
        if fields.number("moves") != Some(save.game.moves().len()) {
            return Err(Error::new("a part of it is missing").into());
        }
        save.game.seek(fields.number("at").unwrap_or(usize::MAX));
        Ok(Save {
            date: fields.number("date").unwrap_or(0),
            title: tidy_name(&fields.text("title")?.unwrap_or_default()),
            hints: fields.number("hints").unwrap_or(0),
            is_counted: fields.has("counted"),
            side: fields
                .text("side")?
                .and_then(|name| Colour::from_name(&name))
                .filter(|&side| save.cast.0.iter().any(|member| member.colour == side)),
            ..save
        })
    }

    /// The date of a stored game, without the cost of reading its moves.
    pub(super) fn date_in(text: &str) -> u64 {
        text.split('&').take(3).find_map(|field| field.strip_prefix("date=")?.parse().ok()).unwrap_or(0)
    }

    pub(super) fn id_in(text: &str) -> Option<&str> {
        text.split('&').take(3).find_map(|field| field.strip_prefix("id="))
    }

    /// Who plays, and by what timer.
    pub fn player_fields(&self) -> Fields {
        let mut fields = Fields::default();
        self.cast.write(&mut fields);
        self.timer.inspect(|timer| timer.write(&mut fields));
        fields
    }

    pub fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.add("save", VERSION);
        fields.add("id", &self.id);
        fields.add("date", self.date);
        if !self.title.is_empty() {
            fields.add("title", &self.title);
        }
        fields.append(self.player_fields());
        fields.append(game_fields(&self.game));
        let (cursor, hints) = (self.game.cursor(), self.hints.into());
        for (key, value, is_needed) in [
            ("at", cursor, !self.game.is_at_end()),
            ("hints", hints, hints > 0),
            ("counted", 1, self.is_counted),
        ] {
            if is_needed {
                fields.add(key, value);
            }
        }
        if let Some(side) = self.side {
            fields.add("side", side.name.to_ascii_lowercase());
        }
        fields.add("moves", self.game.moves().len());
        fields.to_string()
    }
}
