//! What the fuzzer holds each reader to: whatever it accepts is a valid game, and round-trips.

use crate::app::storage::memory::Memory;
use crate::app::storage::{Save, Storage, export};
use crate::game::{Game, Rules};
use crate::notation::{self, Fields, paste};

fn round_trips(game: &Game) {
    let text = notation::write(game);
    assert_eq!(notation::read(&text).as_ref(), Ok(&game.up_to(usize::MAX)), "{text}");
    let position = game.position();
    assert_eq!(position.board().settled(), *position.board());
    assert_eq!(position.outcome().is_some(), position.legal_moves().next().is_none());
}

/// Gives `bytes` to the reader called `reader`: `text`, `paste`, `save` or `import`.
pub fn check(reader: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match reader {
        "text" => {
            Fields::parse(&text).and_then(|fields| notation::read_game(&fields)).iter().for_each(round_trips)
        }
        "paste" => {
            let wide = *notation::read("v=power&size=12x5").expect("these are rules").rules();
            let found = [paste::read(&text, Rules::default()), paste::read(&text, wide)];
            let link = paste::read_link(&text, Rules::default());
            found
                .iter()
                .chain(&link)
                .flatten()
                .flat_map(|found| found.all())
                .for_each(|reading| round_trips(&reading.game));
        }
        "save" => {
            if let Ok(save) = Save::parse(&text) {
                round_trips(&save.game);
                assert_eq!(Save::parse(&save.to_text()), Ok(save));
            }
        }
        _ => {
            let (mut storage, mut random) =
                (Storage::new(Box::new(Memory::default())), fastrand::Rng::with_seed(1));
            storage.import(bytes, 1, &mut random);
            let games = storage.games();
            games
                .iter()
                .for_each(|entry| round_trips(&Save::parse(&entry.text).expect("it was just written").game));
            storage.import(bytes, 2, &mut random);
            storage.import(export(&games).as_bytes(), 3, &mut random);
            assert_eq!(storage.games(), games);
        }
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
