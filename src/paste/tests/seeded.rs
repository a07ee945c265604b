//! Random positions in every form, with what people write around them.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::forms::{MAY_BE_REFUSED, MUST_BE_READ, pick};
use crate::game::Rules;
use crate::game::tests::random_game;
use crate::notation::write;
use crate::paste::{read, split_games};

const STAMPS: [&str; 14] = [
    "[31/12, 18:42] Kim: ",
    "[3/4, 18:42] Kim: ",
    "[12/31, 6:42\u{202f}PM] Kim: ",
    "[18:42, 3.4.] Bo: ",
    "Kim  6:42 PM\n",
    "[03/11/2026, 18:42] Kim: ",
    "[10:15] Kim: ",
    "11/3/26, 6:42 PM - Bo Li: ",
    "12:45 <kim_99> ",
    "Kim: ",
    "2026-11-03 18:42:07 ",
    "[18:42, 03.11.2026] +44 7700 900123: ",
    "Kim — Today at 14:25\n",
    "Ada 🙂, [03.11.2026 12:34]\n",
];
const SENTENCES: [&str; 16] = [
    "Who wins here?",
    "your move!",
    "over to you!",
    "Thanks!",
    "I think I lost in 20 moves",
    "Game 12",
    "see you at 12:45",
    "what a bad day",
    "haha",
    "Is it a draw?",
    "3 more games tomorrow",
    "Hmm... well...",
    "to play and win in 4",
    "Best of luck, Bo 🎉",
    "¿Quién gana?",
    "from our match in May 2026",
];

fn surround(text: &str, random: &mut Rng) -> String {
    let before = match random.u8(..4) {
        0 => pick(&STAMPS, random).into(),
        1 => format!("{}\n", pick(&SENTENCES, random)),
        2 => format!("{}{}\n", pick(&STAMPS, random), pick(&SENTENCES, random)),
        _ => pick(&["", "\u{feff}", "  \n"], random).into(),
    };
    let after = match random.u8(..5) {
        0 => format!("\n{}", pick(&SENTENCES, random)),
        1 => format!(" {}", pick(&SENTENCES[..4], random)),
        2 => format!("\n{}{}", pick(&STAMPS, random), pick(&SENTENCES, random)),
        3 => pick(&[" 12:45", " (18:02)", "\n2:35 pm"], random).into(),
        _ => pick(&["", "\r\n"], random).into(),
    };
    format!("{before}{text}{after}")
}

/// Fails on another board, and on a text that is cut up. Gives how many texts were in forms that must be read, and those of them that were refused.
fn try_forms(count: u64) -> (usize, BTreeMap<&'static str, Vec<String>>) {
    let mut tried = 0;
    let mut refused = BTreeMap::<_, Vec<_>>::new();
    let mut misread = Vec::new();
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let game = random_game(Rules::default(), random.usize(6..40), &mut random);
        let is_needed = random.u8(..5) > 0;
        let (name, form) = pick(if is_needed { &MUST_BE_READ[..] } else { &MAY_BE_REFUSED }, &mut random);
        let text = surround(&form(&game, &mut random), &mut random);
        tried += usize::from(is_needed);
        if split_games(&text, Rules::default()).len() != 1 {
            misread.push(format!("{name}: cut into games: {text:?}"));
        }
        match read(&text, Rules::default()).map(|found| found.usual.game) {
            Ok(found)
                if found.position().board() == game.position().board()
                    && found.outcome() == game.outcome() => {}
            Ok(found) => {
                misread.push(format!("{name}: {} for {} from {text:?}", write(&found), write(&game)))
            }
            Err(error)
                if error.to_string().contains(|sign: char| sign.is_control() || sign == '\u{fffc}') =>
            {
                misread.push(format!("{name}: an unseen mark in {error:?}"));
            }
            Err(error) if is_needed => refused.entry(name).or_default().push(format!("{error}: {text:?}")),
            Err(_) => {}
        }
    }
    misread.sort_by_key(String::len);
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(30)].join("\n")
    );
    (tried, refused)
}

#[test]
fn a_position_in_any_form_is_read_rightly_or_refused() {
    let (tried, refused) = try_forms(5000);
    let count: usize = refused.values().map(Vec::len).sum();
    assert!(
        50 * count < tried,
        "{count} refused, such as {:#?}",
        refused.values().map(|texts| &texts[0]).collect::<Vec<_>>()
    );
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_forms() {
    let (tried, refused) = try_forms(100_000);
    println!(
        "none of 100,000 misread; of the {tried} that must be read, {} refused",
        refused.values().map(Vec::len).sum::<usize>()
    );
    for (name, texts) in refused {
        let mut texts = texts;
        texts.sort_by_key(String::len);
        println!("  {name}: {}, such as {}", texts.len(), texts[texts.len() / 2]);
    }
}
