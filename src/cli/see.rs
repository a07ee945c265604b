//! `fourfall see`.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};
use serde_json::json;

use super::arguments::shown;
use super::games::{Report, SomeRefused};
use super::show;
use crate::game::retrace::{could_occur, games_at};
use crate::game::{Cell, Size};
use crate::notation;
use crate::picture::pixels::{Picture, Pyramid};
use crate::picture::reader::Reader;
use crate::picture::reading::SeenBoard;
use crate::picture::{MOST_MEGABYTES, MOST_MEGAPIXELS, WORKING_PIXELS};

const NO_PICTURE: &str = "this is no PNG, JPEG, WebP, GIF or BMP picture";
const DAMAGED: &str = "this picture is damaged";
const NO_BOARD: &str = "no board was found in this picture";

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  fourfall see photo.jpg
  fourfall see --json photo.jpg | jq -r .game | fourfall solve --all")]
pub(super) struct Options {
    /// Photos or screenshots: PNG, JPEG, WebP, GIF or BMP, of up to 50 MB and 110 megapixels
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object a line for each picture
    #[arg(long)]
    json: bool,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let reader = Reader::new();
    let mut out = io::stdout().lock();
    let mut all_went_well = true;
    for path in &options.files {
        let name = shown(&path.to_string_lossy());
        let report = see(&reader, path);
        all_went_well &= report.is_ok();
        match report {
            Ok(report) if options.json => writeln!(out, "{}", report.json)?,
            Ok(report) if options.files.len() > 1 => writeln!(out, "{name}\n{}\n", report.text)?,
            Ok(report) => writeln!(out, "{}", report.text)?,
            Err(error) if options.json => writeln!(out, "{}", json!({ "error": format!("{error:#}") }))?,
            Err(error) => writeln!(io::stderr(), "fourfall: {name}: {error:#}")?,
        }
    }
    if all_went_well { Ok(()) } else { Err(SomeRefused.into()) }
}

fn see(reader: &Reader, path: &Path) -> Result<Report> {
    let reading = reader.read(&Pyramid::new(load(path)?)).context(NO_BOARD)?;
    let seen = reading.seen().context(NO_BOARD)?;
    Ok(report(&seen, reading.is_size_doubtful))
}

fn load(path: &Path) -> Result<Picture> {
    let most_bytes = u64::from(MOST_MEGABYTES) * 1_000_000;
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    let format =
        image::guess_format(&bytes).ok().filter(|format| format.reading_enabled()).context(NO_PICTURE)?;
    ensure!(bytes.len() as u64 <= most_bytes, "this file has more than {MOST_MEGABYTES} MB");

    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    let pixels = f64::from(width) * f64::from(height);
    ensure!(
        pixels <= f64::from(MOST_MEGAPIXELS) * 1e6,
        "this picture has more than {MOST_MEGAPIXELS} megapixels"
    );
    let orientation = decoder.orientation().context(DAMAGED)?;
    let mut image = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    let shrinking = (f64::from(WORKING_PIXELS) / pixels).sqrt();
    if shrinking < 1.0 {
        let shrunk = |length: u32| (f64::from(length) * shrinking).ceil() as u32;
        image = image.resize_exact(shrunk(width), shrunk(height), image::imageops::Triangle);
    }
    image.apply_orientation(orientation);
    Ok(Picture::from_rgba(image.width() as usize, image.height() as usize, &image.into_rgba8()))
}

fn report(seen: &SeenBoard, is_size_doubtful: bool) -> Report {
    let SeenBoard { rules, board, colours: [first, second], doubts } = seen;
    let Size { width, height } = board.size();
    let corners =
        [(0, 0), (0, height - 1), (width - 1, 0), (width - 1, height - 1)].map(|(x, y)| Cell::new(x, y));
    // A script that looks only at `doubts` must hear of a doubtful size too.
    let is_listed = |cell: &Cell| doubts.contains(cell) || is_size_doubtful && corners.contains(cell);
    let cells: Vec<_> = board.size().cells().filter(is_listed).map(show::cell_json).collect();
    let colours = [first.to_string(), second.to_string()];
    let mut json = json!({ "rows": notation::rows(board), "colours": colours, "doubts": cells });
    let mut lines =
        vec![show::picture(board, &|player| player.to_string()), format!("1 is {first}, and 2 is {second}.")];
    if is_size_doubtful {
        lines.push("Check the number of rows and columns.".into());
    }
    if !doubts.is_empty() {
        let places: Vec<String> = doubts.iter().map(Cell::to_string).collect();
        lines.push(format!("Check {}.", places.join("; ")));
    }
    let mut games = games_at(*rules, board).unwrap_or_default();
    games.retain(could_occur);
    match games.first() {
        Some(game) => {
            json["game"] = notation::write(game).into();
            lines.insert(0, notation::write(game));
        }
        None => lines.push("No game leads to this board.".into()),
    }
    if games.len() > 1 && games[0].turn().is_some() {
        json["either_to_move"] = true.into();
        lines.push("Either may be to move. The game above takes it to be player 1.".into());
    }
    Report { json, text: lines.join("\n") }
}
