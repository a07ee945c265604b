//! Opening a link. It never overwrites a stored game, unless it is that game with more moves.

use super::App;
use super::screens::Play;
use super::storage::{Entry, Save};
use crate::game::{Game, Rules};
use crate::notation::{self, Error, Fields, paste};

impl App {
    /// `link` is the query and the fragment.
    pub(super) fn follow_link(&mut self, link: &str) {
        let (query, fragment) = link.split_once('#').unwrap_or((link, ""));
        let puzzle = [fragment, query.trim_start_matches('?')]
            .into_iter()
            .find_map(|part| Fields::parse(part).ok()?.text("puzzle").ok()?);
        if let Some(number) = puzzle {
            let number = number.trim_end_matches(|mark: char| !mark.is_ascii_digit()).parse::<usize>();
            self.awaited_puzzle = Some(number.unwrap_or(0).wrapping_sub(1));
            return if self.library.is_some() { self.receive_library(None) } else { self.want_library() };
        }
        let Some(found) = paste::read_link(link, Rules::default()) else { return };
        (self.cx.alert, self.cx.note) = Default::default();
        if let Err(error) = found.and_then(|found| self.open_game(found.usual.game, &found.fields)) {
            self.cx.refuse(&format_args!("this link cannot be opened: {error}"));
        }
    }

    /// Opens `game`, with what `fields` say of its players.
    pub(super) fn open_game(&mut self, game: Game, fields: &Fields) -> Result<(), Error> {
        let (linked, is_analysing) = (Save::with_fields(game, fields)?, notation::opens_analysis(fields)?);
        let copies = if linked.id.is_empty() {
            self.same_as_in_view(&linked)
        } else {
            self.cx.storage.copies(&linked.id)
        };
        let earlier = copies
            .iter()
            .filter(|copy| linked.game.continues(&copy.1.game))
            .max_by_key(|copy| copy.1.game.moves().len());
        let later = copies.iter().find(|copy| copy.1.game.continues(&linked.game));
        let (save, slot, is_news) = match (later, earlier) {
            (Some((entry, save)), _) => {
                if !linked.game.continues(&save.game) {
                    self.cx.note =
                        "This link is from earlier in the game. Here it is as it now stands.".into();
                }
                (Save { game: save.game.up_to(usize::MAX), ..save.clone() }, Some(entry.clone()), false)
            }
            (_, Some((entry, save))) => {
                (Save { game: linked.game, date: 0, ..save.clone() }, Some(entry.clone()), true)
            }
            _ => {
                if !copies.is_empty() {
                    self.cx.note =
                        "This link’s moves differ from your saved game, so it is opened as a separate game."
                            .into();
                }
                let is_sent = !linked.id.is_empty();
                (linked, None, is_sent)
            }
        };
        let mut play = Play::new(save, slot, &mut self.cx);
        play.study.is_analysing = is_analysing;
        if is_news && !is_analysing {
            play.take_side(&mut self.cx);
        }
        self.switch_to(play);
        if is_news {
            self.cx.show_last_move(&self.play.save.game, &self.play.save.cast);
        }
        Ok(())
    }

    /// The stored game in view, if a link without an id only shows it again.
    fn same_as_in_view(&self, linked: &Save) -> Vec<(Entry, Save)> {
        let entry = self.play.key().and_then(|key| self.cx.storage.entry(key.into()));
        let stored = entry.and_then(|entry| Some((Save::parse(&entry.text).ok()?, entry)));
        let is_same = |save: &Save| {
            save.cast == linked.cast && save.game.continues(&linked.game) && linked.game.continues(&save.game)
        };
        stored.filter(|(save, _)| is_same(save)).map(|(save, entry)| (entry, save)).into_iter().collect()
    }
}
