//! Work spread over the cores, and a bar that shows how far it is.

use std::collections::HashMap;
use std::io;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread::Builder;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// Progress is shown once a game has taken this long.
const QUIET: Duration = Duration::from_secs(1);
/// So many results may wait for an earlier one, or for their reader.
const MOST_AHEAD: usize = 256;
/// More threads than this only take memory.
const MOST_THREADS_A_CORE: usize = 2;

/// A bar on standard error, shown only if that is a terminal.
pub(super) fn bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// The same for work whose length is not known.
pub(super) fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} done in {elapsed}");
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or(cores, |count| usize::from(count.get()).min(MOST_THREADS_A_CORE * cores))
    }
}

/// Gives each task to the next free worker, and each result to `collect` in the order of the tasks, as soon as it and all
/// before it are done. Tasks are drawn only as results are collected, so a slow reader holds the work back.
pub(super) fn in_order<W: Send, T, R: Send, E: From<io::Error>>(
    workers: &mut [W],
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut collect: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (permit, permits) = channel();
    for _ in 0..workers.len() + MOST_AHEAD {
        let _ = permit.send(());
    }
    let tasks = Mutex::new((permits, tasks.enumerate()));
    let next_task = || {
        let (permits, tasks) = &mut *tasks.lock().ok()?;
        permits.recv().ok()?;
        tasks.next()
    };
    std::thread::scope(|scope| {
        // Dropped on the way out, which ends the workers that wait.
        let permit = permit;
        let (sender, results) = channel();
        for (index, worker) in workers.iter_mut().enumerate() {
            let sender = sender.clone();
            let next_task = &next_task;
            let work = &work;
            let started = Builder::new().spawn_scoped(scope, move || {
                while let Some((index, task)) = next_task() {
                    if sender.send((index, work(worker, task))).is_err() {
                        break;
                    }
                }
            });
            // Where memory is short, fewer threads do the same work.
            if index == 0 {
                started?;
            }
        }
        drop(sender);
        let mut early = HashMap::new();
        let mut due = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                collect(result)?;
                due += 1;
                let _ = permit.send(());
            }
        }
        Ok(())
    })
}

pub(super) fn seconds(typed: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(typed.parse()?)?)
}

/// The clock of one game, and the line that shows how its work goes.
pub(super) struct Watch {
    start: Instant,
    limit: Option<Duration>,
    progress: Option<ProgressBar>,
}

impl Watch {
    pub fn start(limit: Option<Duration>) -> Watch {
        Watch { start: Instant::now(), limit, progress: None }
    }

    pub fn time_left(&self) -> Duration {
        self.limit.map_or(Duration::MAX, |limit| limit.saturating_sub(self.start.elapsed()))
    }

    pub fn show(&mut self, state: &str) {
        let elapsed = self.start.elapsed();
        if elapsed > QUIET {
            let progress = self.progress.get_or_insert_with(ProgressBar::new_spinner);
            progress.set_message(format!("{} s: {state}", elapsed.as_secs()));
        }
    }

    /// The microseconds that the game took.
    pub fn stop(self) -> u64 {
        if let Some(progress) = self.progress {
            progress.finish_and_clear();
        }
        self.start.elapsed().as_micros() as u64
    }
}
