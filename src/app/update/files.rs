//! Files that the player imports. Each gets a report of its own.

use crate::app::dialogs::OpenDialog;
use crate::app::profile::import::{FileError, Import};
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::state::{App, PendingImport};
use crate::app::workers::RequestId;
use crate::notation::MAX_FILE_BYTES;
use crate::words::{Text, say};
use crate::worker::protocol::FileLine;

impl App {
    pub(super) fn import(&mut self, name: &str, text: Option<String>) {
        if !matches!(self.dialog, Some(OpenDialog::Saves(_) | OpenDialog::Learn(_))) {
            self.open("saves");
        }
        let cx = &mut self.cx;
        let file = isolated(&tidy_name(name));
        let Some(text) = text else {
            cx.warn(say!("file-not-read", file = file));
            return;
        };
        match Import::start(&text, cx.moment.seconds(), &mut cx.profile, &mut cx.random) {
            Err(FileError::TooLarge) => {
                cx.warn(say!("file-too-large", file = file, megabytes = MAX_FILE_BYTES / 1_000_000))
            }
            Err(FileError::NotText) => cx.warn(say!("file-not-text", file = file)),
            Ok(import) if import.rest.is_some() => {
                self.imports.push(PendingImport { request_id: RequestId::default(), file, import })
            }
            Ok(import) => self.report(file, &import),
        }
        self.screens.play.catch_up(&mut self.cx);
    }

    pub(super) fn finish_import(&mut self, request_id: RequestId, lines: Vec<FileLine>) {
        if let Some(index) = self.imports.iter().position(|pending| pending.request_id == request_id) {
            let PendingImport { file, mut import, .. } = self.imports.remove(index);
            import.finish(lines, &mut self.cx.profile, &mut self.cx.random);
            self.report(file, &import);
            self.screens.play.catch_up(&mut self.cx);
        }
    }

    fn report(&mut self, file: Text, import: &Import) {
        self.cx.tell(import.summary(file.clone()));
        if self.cx.profile.storage.trouble().is_some() {
            self.cx.warn(say!("imported-unstored"));
        }
        if let Some(number) = import.garbled_line {
            self.cx.warn(say!("imported-garbled", file = file.clone(), number = number.to_string()));
        }
        if import.left_out > 0 {
            self.cx.warn(import.complaints(file));
        }
    }
}
