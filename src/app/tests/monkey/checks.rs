//! What must hold, whatever the monkey has done.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::earned::Earned;
use super::messages::quick_reply;

use crate::app::dialogs::OpenDialog;
use crate::app::dialogs::saves::SavesAction;
use crate::app::forms::paste::Found;
use crate::app::message::{Msg, Phase, Pointer};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::profile::Profile;
use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::storage::{Part, Store};
use crate::app::tests::tab::Tab;
use crate::app::workers::Workers;
use crate::notation;
use crate::notation::emoji::discs;
use crate::words::english::English;

/// No message loses a stored move that the player did not give up, and the game in view is stored.
pub(super) fn send(tab: &mut Tab, message: Msg) {
    let before = tab.memory.games();
    let old_game = tab.app.screens.play.game().clone();

    tab.send(message.clone()).effects.clear();
    tab.app.view();
    assert_eq!(tab.app.scene(tab.moment.now + 100.0).board.size(), tab.app.camera.layout.size, "{message:?}");
    let play = &tab.app.screens.play;
    assert_eq!(
        notation::read(&notation::write(play.game())).unwrap(),
        play.game().up_to(usize::MAX),
        "{message:?}"
    );
    let is_full = tab.memory.0.borrow().quota.is_some();
    for (key, text) in &before {
        let now = tab.memory.get(key);
        if now.as_ref() == Some(text) {
            continue;
        }
        let old = Save::parse(text).unwrap();
        let is_fair = match now.map(|text| Save::parse(&text).unwrap()) {
            Some(new) => {
                new.game.continues(&old.game)
                    || new.help.takebacks > old.help.takebacks && old.game.outcome().is_none()
            }
            None => {
                message == Msg::Input(SavesAction::Delete(key.clone()).into())
                    || matches!(&message, Msg::Input(control) if control.name == "delete-group")
                    || is_full && is_by_computers_alone(&old)
            }
        };
        assert!(is_fair, "{text} was lost at {message:?}");
    }
    if !play.game().moves().is_empty() && play.game().moves() != old_game.moves() {
        let (_, stored) = tab.app.cx.profile.game(&tab.key_in_view()).unwrap();
        assert!(stored.game.continues(play.game()), "{message:?}");
    }
}

fn is_by_computers_alone(save: &Save) -> bool {
    let has_person = save.participants.has(Controller::Here) || save.participants.has(Controller::Away);
    !has_person && save.origin == Origin::Here && save.game.setup().is_none() && save.title.is_empty()
}

/// The view once the pointer has left and the worker has answered, without what is only said in passing.
fn settled_view(tab: &mut Tab) -> View {
    for id in 0..2 {
        tab.send(Msg::Pointer(Pointer { phase: Phase::Leave, id, x: 0.0, y: 0.0, is_touch: false }));
    }
    // Hiding stores a running clock's time, which a full store may refuse.
    for is_visible in [true, false, true] {
        tab.send(Msg::Visible(is_visible));
    }
    tab.hear_other_tabs();
    tab.request = None;
    tab.app.workers = Workers::default();
    tab.send(Msg::Tick);
    if matches!(tab.app.dialog, Some(OpenDialog::Learn(_))) {
        tab.load_library();
    }
    while let Some(request) = tab.request.take() {
        tab.send(quick_reply(&request));
    }
    // A shorter session may have made room for what waits to be stored.
    let mut view = tab.send(Msg::Visible(true)).send(Msg::Tick).app.view();
    let notices = [Id::Alert, Id::Note, Id::DialogAlert, Id::DialogNote, Id::Reading];
    // A reload connects anew, and only then finds that no relay answers.
    let of_relays = [Id::Findings, Id::ByLinkInstead, Id::OnlineTrouble, Id::LobbyProblem, Id::Company];
    let passing: Vec<Target> = notices.into_iter().chain(of_relays).map(Target::Id).collect();
    view.lists.retain(|(target, _)| !passing.contains(target));
    view.patches.retain(|(target, _)| !passing.contains(target));
    view
}

pub(super) fn reload(tab: &mut Tab) {
    let before = settled_view(tab);
    let layout = tab.app.camera.layout;
    let kept = tab.own.0.borrow().items.clone();
    tab.reload().send(Msg::Resize {
        width: layout.stage.width,
        height: layout.stage.height,
        ratio: layout.ratio,
    });
    let after = settled_view(tab);
    for (old, new) in before.patches.iter().zip(&after.patches) {
        assert_eq!(old, new, "{kept:?}");
    }
    for (old, new) in before.lists.iter().zip(&after.lists) {
        assert_eq!(old, new, "{kept:?}");
    }
    assert_eq!(before, after);
}

fn contents(profile: &Profile) -> (BTreeSet<String>, Vec<notation::Fields>) {
    let games = profile.game_keys().into_iter().map(|key| profile.entry(key).unwrap().text);
    (games.collect(), Part::VARIANTS.iter().map(|&part| profile.storage.part(part)).collect())
}

/// A backup restores an equal profile, and adds nothing when it is imported again.
pub(super) fn backup(tab: &mut Tab) {
    let profile = &tab.hear_other_tabs().app.cx.profile;
    let file = profile.backup(&English);
    let mut other = Tab::new();
    for _ in 0..2 {
        let restored = &other.import("backup.txt", file.clone()).app.cx.profile;
        assert_eq!(contents(restored), contents(profile));
        assert_eq!(Earned::of(restored), Earned::of(profile));
    }
}

/// Each disc and the player to move keep their colours, by either link and as pasted emoji.
pub(super) fn share(tab: &mut Tab) -> bool {
    tab.act("open=share");
    let Some(OpenDialog::Share(share)) = &tab.app.dialog else { return false };
    let Save { game, participants, .. } = share.shared.as_ref().unwrap().save.clone();
    let emoji = tab.output("emoji");
    let board = discs(game.position().board(), &participants.colours());
    let mover = participants[game.position().mover()].colour;
    assert_eq!(tab.colours(), board);

    let whole = tab.act("extent=game").text("link");
    if !whole.contains("puzzle=") {
        assert_eq!(
            Tab::at(&whole).app.screens.shown().participants.colours(),
            participants.colours(),
            "{whole}"
        );
    }
    let mut friend = Tab::at(&tab.link_to("position"));
    let position = friend.app.screens.game().unwrap().position();
    assert_eq!(
        (friend.colours(), friend.app.screens.shown().participants[position.mover()].colour),
        (board.clone(), mover)
    );

    let Some(OpenDialog::Paste(dialog)) = &friend.paste(&emoji).app.dialog else { unreachable!() };
    let Some(Found::Game(pasted, _)) = dialog.paste.pick(0) else { panic!("{emoji} was refused") };
    assert_eq!(discs(pasted.game.position().board(), &pasted.participants.colours()), board);
    assert_eq!(pasted.game.rules(), game.rules(), "{emoji}");
    assert_eq!(pasted.participants[pasted.game.position().mover()].colour, mover, "{emoji}");
    true
}
