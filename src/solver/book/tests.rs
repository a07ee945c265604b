use super::strategy::{Finding, Maker};
use super::*;
use crate::solver::Solver;
use crate::solver::tests::board;

#[test]
fn the_book_knows_the_published_values_and_agrees_with_itself() {
    let mut solver = Solver::new(1 << 22).unwrap().with_book();
    let mut columns =
        |text| (0..7).map(|column| solver.column_score(&board(text), column).unwrap()).collect::<Vec<_>>();
    assert_eq!(columns(""), [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(columns("226744515337"), [-1, 0, -1, 7, 6, -2, 0]);
    for name in BookName::all() {
        let book = name.built_in().unwrap();
        // `fourfall book check` takes all of the large books.
        for (board, score) in book.entries().step_by(1 + book.keys.len() / 50_000) {
            assert!(BookName::all_for(&board).any(|other| other == name), "{}", name.path());
            assert!(book.agrees_with_children(&board, score), "{}", name.path());
        }
    }
    assert!(!BookName::STANDARD.built_in().unwrap().agrees_with_children(&Board::standard(), 2));
}

#[test]
fn the_deep_book_has_the_scores_that_a_search_finds_and_the_page_has_part_of_it() {
    let whole = Book::from_bytes(include_bytes!("deep.bin")).unwrap();
    let mut solver = Solver::new(1 << 24).unwrap();
    for (board, score) in whole.entries().step_by(40_000) {
        assert_eq!(solver.solve(&board), score);
    }
    let part = Book::from_bytes(include_bytes!("../../../www/books/7x6.bin")).unwrap();
    assert!(part.entries().all(|(board, score)| whole.score(&board) == Some(score)));
}

#[test]
fn a_deep_book_that_is_cut_short_under_its_checksum_is_refused() {
    let book = Book::new(Board::standard(), vec![(300, -2), (70_000, 5)]);
    let whole = deep::write(&book);
    assert_eq!(Book::from_bytes(&whole), Ok(book));
    let body = &whole[MAGIC.len() + 1..whole.len() - 4];
    for cut in 0..body.len() {
        assert_eq!(Book::from_bytes(&file(deep::VERSION, &body[..cut])), Err(BookError::Damaged));
    }
}

#[test]
fn a_damaged_book_is_refused() {
    let mut bytes = include_bytes!("../../../www/book.bin").to_vec();
    assert_eq!(Book::from_bytes(&bytes[..bytes.len() - 1]), Err(BookError::Damaged));
    assert_eq!(Book::from_bytes(b"<!doctype html>"), Err(BookError::NotABook));
    bytes[5000] ^= 1;
    assert_eq!(Book::from_bytes(&bytes), Err(BookError::Damaged));
    bytes[12] = 9;
    assert_eq!(Book::from_bytes(&bytes), Err(BookError::Version(9)));
}

fn strategy(start: &Board, earlier: &[String]) -> (Vec<u8>, Vec<String>) {
    let findings = earlier.iter().filter_map(|line| Finding::parse(line));
    let maker = Maker::new(Solver::new(1 << 20).unwrap(), 1000, findings).unwrap();
    let mut lines = Vec::new();
    let mut record = |finding: Finding| {
        lines.push(finding.to_string());
        Ok::<(), ()>(())
    };
    (maker.make(start, 1, &mut record).unwrap(), lines)
}

#[test]
fn a_strategy_book_is_right_and_can_be_resumed() {
    let start = board("size=5x5");
    let (file, mut lines) = strategy(&start, &[]);
    let book = Book::from_bytes(&file).unwrap();
    let mut solver = Solver::new(1 << 22).unwrap();
    assert!(book.entries().count() > 20);
    for (board, score) in book.entries() {
        assert_eq!(solver.solve(&board), score);
    }
    assert_eq!(book.score(&board("size=5x6")), None);

    let last = lines.pop().unwrap();
    lines.push(last.trim_end_matches(';').to_owned());
    assert_eq!(strategy(&start, &lines), (file, vec![last]));
}

#[test]
fn a_book_that_is_damaged_under_its_checksum_is_refused_or_harmless() {
    let (whole, _) = strategy(&board("size=5x5"), &[]);
    let body = &whole[MAGIC.len() + 1..whole.len() - 4];
    for cut in 0..body.len() {
        assert_eq!(Book::from_bytes(&file(tree::VERSION, &body[..cut])), Err(BookError::Damaged));
        for byte in [0, 7, 200, 255] {
            let mut changed = body.to_vec();
            changed[cut] = byte;
            if let Ok(book) = Book::from_bytes(&file(tree::VERSION, &changed)) {
                assert!(book.score(&book.start).is_some());
            }
        }
    }
}
