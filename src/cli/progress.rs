//! Work spread over the cores, and a bar that shows how far it is.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::channel;

use indicatif::{ProgressBar, ProgressStyle};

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
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZero::get),
            |count| count.get().into(),
        )
    }
}

/// Gives each task to the next free worker, and each result to `collect` in the order of the tasks,
/// as soon as it and all before it are done. Tasks are drawn only as they are needed.
pub(super) fn in_order<W: Send, T, R: Send, E>(
    workers: &mut [W],
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut collect: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let tasks = Mutex::new(tasks.enumerate());
    let next_task = || tasks.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = channel();
        for worker in workers {
            let (sender, next_task, work) = (sender.clone(), &next_task, &work);
            scope.spawn(move || {
                while next_task()
                    .is_some_and(|(index, task)| sender.send((index, work(worker, task))).is_ok())
                {
                }
            });
        }
        drop(sender);
        let (mut early, mut due) = (std::collections::HashMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                collect(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
