//! Holds the code's names against the page's HTML, and its imports to one direction.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::online::world::World;
use super::results::{lose, win};
use super::tab::{ACTION_NAMES, Tab};
use crate::app::dialogs::OpenDialog;
use crate::app::input::actions::{BoardAction, PageAction, ToolAction};
use crate::app::input::control::{Action, Control};
use crate::app::input::press::REPEATED;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::online::OnlineAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::{Property, View};
use crate::app::profile::settings::SettingAction;
use crate::app::screens::Layer;
use crate::app::screens::play::PlayAction;

/// What the build makes into one page.
pub(crate) const PAGE: &str = concat!(
    include_str!("../../../index.html"),
    include_str!("../../../www/page/icons.html"),
    include_str!("../../../www/page/faces.html"),
    include_str!("../../../www/page/panel.html"),
    include_str!("../../../www/page/dialog.html"),
    include_str!("../../../www/page/templates.html"),
);

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn values_in<'a>(html: &'a str, name: &str) -> BTreeSet<&'a str> {
    html.split('<').filter_map(|tag| attribute(tag, name)).collect()
}

/// What the page's buttons open.
pub(super) fn pages() -> BTreeSet<&'static str> {
    let openers = PAGE.split('<').filter(|tag| attribute(tag, "name") == Some("open"));
    openers.filter_map(|tag| attribute(tag, "value")).collect()
}

/// The view of every screen and dialog, with something in each of its lists.
fn tour() -> Vec<View> {
    let mut views = Vec::new();
    for (link, controls) in [
        ("v=power&pos=12", "open=new"),
        ("v=popout&pos=12&view=analysis", "open=saves"),
        ("pos=4&seats=human,hard", "details=true"),
        ("players=3&size=8x6&id=a", "open=share"),
        ("pos=4455673", "review open=learn"),
        ("pos=4", "open=editor text=4453 open=rules"),
        ("puzzle=1", "open=settings"),
        ("pos=4", "open=learn animal=12"),
        ("pos=4", "open=learn animal=11"),
        ("pos=4", "open=learn tab=hats"),
        ("pos=4", "open=learn lesson=14"),
        ("pos=4", "open=puzzles"),
        ("pos=4", "open=learn tab=openings"),
        ("pos=4", "open=learn explore"),
        ("study=1&pos=44&lines=1-3", "undo"),
        ("study=1&pos=44&lines=1-3", "open=learn tab=studies"),
        ("pos=4", "open=paste text=4453"),
    ] {
        views.push(Tab::at(link).act(controls).load_library().think().app.view());
    }
    views.push(Tab::new().act("copy-board").app.view());
    views.push(Tab::new().act("copy-board begin-real=1 column=3 copy-board").app.view());
    let mut wrong_tap = Tab::new();
    wrong_tap.act("copy-board begin-real=1").click("44336").paste("pos=44337");
    views.push(wrong_tap.app.view());
    views.push(Tab::new().show_picture(None).act("open=corners").app.view());
    // A seat can be moved only in an online game, and corners marked only in a picture.
    for page in pages().into_iter().filter(|page| !["move", "corners"].contains(page)) {
        let mut tab = Tab::at("pos=4");
        assert_eq!(tab.act(&format!("open={page}")).app.depth(), 1, "{page}");
        views.push(tab.load_library().think().app.view());
    }
    let mut rated = Tab::new();
    for _ in 0..2 {
        lose(rated.open("seats=human,easy")).think();
    }
    views.push(rated.act("open=learn").load_library().app.view());
    views.push(rated.act("animal=1").app.view());
    views.push(rated.act("tab=progress").app.view());
    views.push(win(&mut Tab::at("seats=human,rung1")).app.view());
    let (mut world, ada, ben) = World::pair("open=invite");
    views.push(world.play(&[ben, ada], "44")[ada].app.view());
    views.push(world.act(ben, "agree=draw")[ada].app.view());
    let link = world.act(ben, "open=move").text(ben, "invitation-link");
    views.push(world[ben].app.view());
    let phone = world.device();
    views.push(world.open(phone, &link)[phone].app.view());
    views.push(world.act(phone, "join")[ben].app.view());
    let link = world.act(ada, "open=new start-online").text(ada, "invitation-link");
    world.join(&link, "Ben");
    let late = world.join(&link, "Cy");
    views.push(world[late].app.view());
    views.push(Tab::at("pos=1").act("review").think().think().act("show-why").app.view());
    views
}

/// Checks that each slot of each item is in the template that its list names, and gathers the controls' names.
fn check_items(view: &View, html: &str, names: &mut BTreeSet<String>) {
    let tag_of = |target: Target| {
        let mark = match target {
            Target::Id(id) => format!(" id=\"{}\"", <&str>::from(id)),

            Target::Slot(slot) => format!(" data-slot=\"{}\"", <&str>::from(slot)),
            Target::Named(_) | Target::Item => String::new(),
        };
        html.split('<')
            .find(|tag| tag.contains(&mark))
            .unwrap_or_else(|| panic!("{target:?} is not in {html}"))
    };
    for (target, property) in &view.patches {
        if !matches!(target, Target::Named(_)) {
            tag_of(*target);
        }
        if let Property::Attribute("name", name) = property {
            names.insert(name.clone());
        }
    }
    for (target, items) in &view.lists {
        let name =
            attribute(tag_of(*target), "data-items").unwrap_or_else(|| panic!("{target:?} is no list"));
        let template = PAGE
            .split_once(&format!("<template id=\"{name}\">"))
            .unwrap()
            .1
            .split_once("</template>")
            .unwrap()
            .0;
        for item in items {
            check_items(item, template, names);
        }
    }
}

#[test]
fn every_control_is_an_action_and_every_action_has_a_control() {
    // One has only a key, and the other is a drag.
    let mut names = BTreeSet::from(["next-brush", "corner"].map(String::from));
    for view in tour() {
        check_items(&view, PAGE, &mut names);
    }
    let controls = PAGE
        .split('<')
        .filter(|tag| ["button", "input", "select", "textarea"].iter().any(|kind| tag.starts_with(kind)));
    for tag in controls {
        names.extend(attribute(tag, "name").map(String::from));
    }
    assert_eq!(names, ACTION_NAMES.iter().map(|&name| name.into()).collect());
    assert!(REPEATED.iter().all(|name| ACTION_NAMES.contains(name)));
}

#[test]
fn a_view_keeps_only_the_last_value_of_each_property() {
    let mut twice = View::default();
    twice.shown(Id::Graph, true);
    twice.enabled(Id::Graph, true);
    twice.shown(Id::Title, true);
    twice.shown(Id::Graph, false);
    let mut once = View::default();
    once.enabled(Id::Graph, true);
    once.shown(Id::Title, true);
    once.shown(Id::Graph, false);
    assert_eq!(twice, once);
}

/// A wrong value would make a button that does nothing.
#[test]
fn every_button_with_a_value_has_one_that_makes_sense() {
    for tag in PAGE.split('<').filter(|tag| tag.starts_with("button")) {
        let (Some(name), Some(value)) = (attribute(tag, "name"), attribute(tag, "value")) else { continue };
        let control = Control::new(name, value);
        let readings = [
            PageAction::of(&control).is_some(),
            BoardAction::of(&control).is_some(),
            ToolAction::of(&control).is_some(),
            OnlineAction::of(&control).is_some(),
            ExerciseChoice::of(&control).is_some(),
        ];
        let is_of_a_screen = [Layer::action_names(), OpenDialog::all_action_names()].concat().contains(&name);
        assert!(is_of_a_screen || readings.contains(&true), "{tag}");
    }
}

/// The first owner of a name would take the control from the others.
#[test]
fn no_screen_or_dialog_has_a_name_that_the_whole_page_has() {
    let of_page = [
        PageAction::names(),
        SettingAction::names(),
        OnlineAction::names(),
        ExerciseChoice::names(),
        BoardAction::names(),
        ToolAction::names(),
    ]
    .concat();
    let of_others = [PlayAction::names(), Layer::action_names(), OpenDialog::all_action_names()].concat();
    for name in &of_page {
        assert_eq!(of_page.iter().chain(&of_others).filter(|other| *other == name).count(), 1, "{name}");
    }
}

#[test]
fn ids_and_slots_are_those_of_the_page() {
    assert_eq!(values_in(PAGE, "data-slot"), Slot::VARIANTS.iter().map(<&str>::from).collect());
    let ids = values_in(PAGE, "id");
    assert_eq!(ids.len(), PAGE.matches(" id=\"").count(), "an id stands twice");
    for id in Id::VARIANTS {
        assert!(ids.contains(<&str>::from(id)), "{id:?}");
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each module of `app`, as its path, and the paths that it names.
fn imports() -> BTreeMap<Vec<String>, Vec<Vec<String>>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let mut imports = BTreeMap::new();
    for file in files_in(&root) {
        let parts = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<String> =
            parts.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        let code = std::fs::read_to_string(&file).unwrap();
        let mut named = Vec::new();
        for (start, base) in [
            ("crate::app::", &[][..]),
            ("super::", &module[..module.len().saturating_sub(1)]),
            ("self::", &module[..]),
        ] {
            for rest in code.split(start).skip(1) {
                let path = rest.split([';', '(', ')']).next().unwrap();
                let (stem, leaves) = path.split_once('{').unwrap_or((path, ""));
                for leaf in leaves.trim_end_matches('}').split(',') {
                    let whole = format!("{stem}{}", leaf.trim());
                    named.push(base.iter().cloned().chain(whole.split("::").map(String::from)).collect());
                }
            }
        }
        imports.insert(module, named);
    }
    imports.retain(|module, _| module.first().is_some_and(|first| first != "tests"));
    imports
}

/// Takes away what imports nothing that is left, and says what remains: the cycles, and what depends on them.
fn tangled(mut edges: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    while let Some(free) =
        edges.keys().find(|from| edges[*from].iter().all(|to| to == *from || !edges.contains_key(to)))
    {
        edges.remove(&free.clone());
    }
    edges.into_keys().collect()
}

#[test]
fn no_import_cycle_joins_files_or_folders() {
    let imports = imports();
    for depth in [1, 2, usize::MAX] {
        let name = |path: &[String]| path[..path.len().min(depth)].join("/");
        let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
        for (module, named) in &imports {
            let owners = named.iter().filter_map(|path| {
                (1..=path.len())
                    .rev()
                    .map(|length| &path[..length])
                    .find(|start| imports.contains_key(*start))
            });
            // A folder lists its own files, and they may use what it declares.
            let others = owners.filter(|owner| !owner.starts_with(module));
            edges.entry(name(module)).or_default().extend(others.map(name));
        }
        assert!(edges["state"].contains("context"));
        assert_eq!(tangled(edges), [""; 0]);
    }
}
