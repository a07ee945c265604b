use super::geometry::{corners, point};
use super::grid::{Content, Grid};
use super::likeliest::likeliest;
use super::pixels::{Picture, Pyramid};
use super::reader::Reader;
use super::reading::Reading;
use crate::scenes::{Scene, Subject};

/// The networks were trained on seeds from 2^32 on.
fn scene(seed: u64) -> Scene {
    Scene::new(seed, 14.0 + (seed % 27) as f32, 3.0)
}

fn is_right(reading: &Reading, scene: &Scene) -> bool {
    let is_same = reading.board == scene.board || reading.board.map(|cell| cell.swapped()) == scene.board;
    is_same && scene.subject != Subject::SomethingElse
}

fn has_doubts(reading: &Reading) -> bool {
    reading.is_size_doubtful || reading.doubts.cells.contains(&true)
}

#[derive(Debug, Default)]
struct Tally {
    all: usize,
    right: usize,
    right_with_doubts: usize,
    wrong_without_doubts: usize,
    refused: usize,
}

/// By subject.
fn tally(seeds: std::ops::Range<u64>) -> [Tally; 4] {
    let reader = Reader::new();
    let mut tallies: [Tally; 4] = Default::default();
    for scene in seeds.map(scene) {
        let tally = &mut tallies[scene.subject as usize];
        tally.all += 1;
        match reader.read(&Pyramid::new(scene.picture.clone())) {
            None => tally.refused += 1,
            Some(reading) if is_right(&reading, &scene) => {
                tally.right += 1;
                tally.right_with_doubts += usize::from(has_doubts(&reading));
            }
            Some(reading) => tally.wrong_without_doubts += usize::from(!has_doubts(&reading)),
        }
    }
    tallies
}

#[test]
fn most_scenes_are_read_and_none_is_misread_in_silence() {
    let tallies = tally(0..80);
    let [toys, screenshots, _, others] = &tallies;
    assert!(tallies.iter().all(|tally| tally.wrong_without_doubts == 0), "{tallies:?}");
    assert!(toys.right * 4 >= toys.all * 3 && screenshots.right * 5 >= screenshots.all * 4, "{tallies:?}");
    assert!(others.all > 0 && others.refused == others.all, "{tallies:?}");
}

#[test]
#[ignore = "a measurement"]
fn measure_scenes() {
    let subjects = [Subject::Toy, Subject::Screenshot, Subject::PhotoOfScreen, Subject::SomethingElse];
    for (subject, tally) in subjects.into_iter().zip(tally(100_000..103_000)) {
        println!("{subject:?}: {tally:?}");
    }
}

/// Those that the reader is sure of, with each reading.
fn clear_scenes(reader: &Reader) -> impl Iterator<Item = (Scene, Reading)> {
    let read = |scene: Scene| Some((reader.read(&Pyramid::new(scene.picture.clone()))?, scene));
    let clear = (0..)
        .map(scene)
        .filter(|scene| scene.board.width == 7)
        .filter_map(read)
        .filter(|(reading, _)| !has_doubts(reading));
    clear.map(|(reading, scene)| (scene, reading))
}

#[test]
fn a_board_is_read_within_corners_that_were_marked_roughly() {
    let reader = Reader::new();
    for (scene, reading) in clear_scenes(&reader).take(6) {
        let slips = [point(-0.02, -0.02), point(0.03, -0.01), point(0.0, 0.03), point(0.01, 0.0)];
        let outline = std::array::from_fn(|corner| reading.outline[corner] + slips[corner]);
        let again = reader.read_within(&Pyramid::new(scene.picture.clone()), outline).unwrap();
        assert!(is_right(&again, &scene));
    }
}

#[test]
fn a_picture_on_its_side_or_its_head_is_mostly_put_right_and_else_doubted() {
    let mut right = 0;
    let reader = Reader::new();
    let is_under_way = |scene: &Scene| {
        (6..25).contains(&scene.board.cells.iter().filter(|&&cell| cell != Content::Empty).count())
    };
    for (scene, _) in clear_scenes(&reader).filter(|(scene, _)| is_under_way(scene)).take(3) {
        let mut picture = scene.picture.clone();
        for _ in 0..3 {
            picture = Picture::drawn(picture.height, picture.width, |x, y| {
                picture.pixel(y, picture.height - 1 - x)
            });
            let Some(reading) = reader.read(&Pyramid::new(picture.clone())) else { continue };
            assert!(is_right(&reading, &scene) || has_doubts(&reading));
            right += usize::from(is_right(&reading, &scene));
        }
    }
    assert!(right >= 6, "{right} of 9");
}

#[test]
fn a_board_whose_side_is_out_of_the_picture_is_not_taken_for_a_smaller_one() {
    let reader = Reader::new();
    for (scene, _) in clear_scenes(&reader).take(6) {
        let last_column = [0.0, scene.board.height() as f32].map(|y| scene.seen.of(point(6.0, y)).x);
        let width = last_column[0].min(last_column[1]) as usize;
        let cut = Picture::drawn(width, scene.picture.height, |x, y| scene.picture.pixel(x, y));
        assert!(reader.read(&Pyramid::new(cut)).is_none_or(|reading| has_doubts(&reading)));
    }
}

#[test]
fn no_size_of_picture_and_no_corners_make_it_panic() {
    let reader = Reader::new();
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(0, 0), (1, 1), (7, 900), (900, 1), (64, 64), (200, 150)] {
        let bytes: Vec<u8> = (0..width * height * 4).map(|_| random.u8(..)).collect();
        let pyramid = Pyramid::new(Picture::from_rgba(width, height, &bytes));
        assert_eq!(reader.read(&pyramid), None);
        let any = std::array::from_fn(|_| point(random.f32(), random.f32()));
        let in_a_line = [0.0, 0.2, 0.5, 1.0].map(|along| point(along, along));
        for outline in [any, in_a_line, corners(0.0, 0.0), corners(1.0, 1.0), corners(f32::NAN, 1e30)] {
            assert!(reader.read_within(&pyramid, outline).is_none_or(|reading| has_doubts(&reading)));
        }
    }
}

/// Each cell is `.`, `1` or `2` if that is clear, and `?` if it is either colour, but a little likelier the first.
fn decided(rows: [&str; 3]) -> String {
    let costs = Grid::from_fn(rows[0].len(), 3, |x, y| match rows[y].as_bytes()[x] {
        b'.' => [0.0, 20.0, 20.0],
        b'1' => [12.0, 0.0, 12.0],
        b'2' => [12.0, 12.0, 0.0],
        _ => [12.0, 0.5, 1.0],
    });
    let found = likeliest(&costs);
    let sign = |(x, y, content): (usize, usize, &Content)| match found.doubts.at(x, y) {
        true => ['_', 'a', 'b'][*content as usize],
        false => ['.', '1', '2'][*content as usize],
    };
    found.board.places().map(sign).collect()
}

#[test]
fn the_game_decides_what_the_picture_leaves_open_and_the_doubt_stays() {
    assert_eq!(decided(["...", ".2.", "11."]), "....2.11.");
    assert_eq!(decided(["...", ".?.", "11."]), "....b.11.");
    // Something of a disc's colour shows through a high hole.
    assert_eq!(decided(["..1", "...", "12."]), ".._...12.");
    assert_eq!(decided(["...", "...", "111"]), "......111");
}
