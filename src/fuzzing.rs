//! What the fuzzer holds each reader to: whatever it accepts is a valid game, and round-trips.

use crate::app::learn::overview::Overview;
use crate::app::profile::Profile;
use crate::app::profile::import::{Consent, Import, Stage};
use crate::app::profile::memory::Memory;
use crate::app::profile::save::Save;
use crate::app::profile::storage::Storage;
use crate::app::profile::studies::Study;
use crate::game::{Game, Rules};
use crate::notation::link::{self, Link};
use crate::notation::{self, Fields};
use crate::online::fuzzing::{check_frames, check_statements};
use crate::paste;
use crate::words::english::English;
use crate::worker::protocol::Answer;
use crate::worker::reading::read_file;

pub(crate) fn round_trips(game: &Game) {
    let text = notation::write(game);
    assert_eq!(notation::read(&text).as_ref(), Ok(&game.up_to(usize::MAX)), "{text}");
    let position = game.position();
    assert_eq!(position.board().settled(), *position.board());
    assert_eq!(position.outcome().is_some(), position.legal_moves().next().is_none());
}

fn check_fields(fields: &Fields) {
    if let Ok(game) = notation::read_game(fields) {
        round_trips(&game);
    }
    if let Ok(study) = Study::read(fields) {
        round_trips(&study.tree.game_through(study.tree.nodes().len() - 1));
        assert_eq!(Study::parse(&study.to_text(1)), Ok(study));
    }
}

fn check_paste(text: &str) {
    let wide = *notation::read("v=power&size=12x5").expect("these are rules").rules();
    for found in [paste::read(text, Rules::default()), paste::read(text, wide)].into_iter().flatten() {
        for reading in found.others.iter().chain([&found.usual]) {
            round_trips(&reading.game);
        }
    }
    if let Ok(Some(Link::Game(fields))) = link::read(text) {
        check_fields(&fields);
    }
}

/// Importing a file again, or the backup of what came of it, adds nothing.
fn check_import(text: &str) {
    let mut profile = Profile::new(Storage::new(Box::new(Memory::default()), Box::new(Memory::default())));
    let mut random = fastrand::Rng::with_seed(1);
    let mut import = |text: &str, profile: &mut Profile| {
        let Ok(mut import) = Import::new(text.into(), 1) else { return };
        while import.work(usize::MAX, profile, &mut random).is_ok() {
            match &import.stage {
                Stage::Asking => import.begin_taking(Consent::All, profile),
                Stage::AtWorker { text, .. } => import.hear(Answer::File(read_file(text, &|_| {}))),
                _ => return,
            }
        }
    };
    import(text, &mut profile);
    let count =
        |profile: &Profile| (profile.game_keys().len(), profile.studies().len(), profile.journal().len());
    let before = count(&profile);
    Overview::of(&profile, 1);
    for key in profile.game_keys() {
        round_trips(&profile.game(key).expect("it was just written").1.game);
    }
    import(text, &mut profile);
    import(&profile.backup(&English), &mut profile);
    assert_eq!(count(&profile), before);
}

/// Gives `bytes` to the reader called `reader`: `text`, `paste`, `save`, `frames`, `statements` or `import`.
pub fn check(reader: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match reader {
        "text" => check_fields(&Fields::parse(&text).unwrap_or_default()),
        "paste" => check_paste(&text),
        "frames" => check_frames(&text),
        "statements" => check_statements(bytes),
        "save" => {
            if let Ok(save) = Save::parse(&text) {
                round_trips(&save.game);
                assert_eq!(Save::parse(&save.to_text()), Ok(save));
            }
        }
        _ => check_import(&text),
    }
}

/// Each input that the fuzzer once failed on is kept in `tests/data/fuzz`, named after its reader.
#[test]
fn what_the_fuzzer_found_stays_mended() {
    let finds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/fuzz")).unwrap();
    for find in finds.map(Result::unwrap) {
        let name = find.file_name().into_string().unwrap();
        check(name.split('-').next().unwrap(), &std::fs::read(find.path()).unwrap());
    }
}
