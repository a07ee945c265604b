//! Holds the reader's imports to one direction.

use std::fs;
use std::path::Path;

/// A file may import only from those before it.
const STEPS: &str = "clean signs reading row surroundings \
    board/turn board/cells board/leftovers board/grid board/flat board/mod \
    moves/words moves/numbering moves/told moves/list moves/evenness moves/mod \
    link single split mod";

fn folder(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

fn count_files(name: &str) -> usize {
    folder(name).read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file()).count()
}

/// The modules that the file of `step` names, as paths below `paste`.
fn imports(step: &str) -> Vec<String> {
    let code = fs::read_to_string(folder("paste").join(step).with_extension("rs")).unwrap();
    let own_folder = &step[..step.find('/').map_or(0, |end| end + 1)];
    let parent = if step.ends_with("/mod") { "" } else { own_folder };
    let mut named = Vec::new();
    for (start, base) in [("crate::paste::", ""), ("super::", parent), ("self::", own_folder)] {
        for rest in code.split(start).skip(1) {
            let path = rest.split(';').next().unwrap();
            let names = match path.strip_prefix('{') {
                Some(several) => several.trim_end_matches('}'),
                None => path.split("::").next().unwrap(),
            };
            named.extend(names.split(',').map(|name| format!("{base}{}", name.trim())));
        }
    }
    named
}

#[test]
fn each_step_imports_only_from_earlier_steps() {
    let steps: Vec<&str> = STEPS.split(' ').collect();
    assert_eq!(steps.len(), ["paste", "paste/board", "paste/moves"].map(count_files).iter().sum::<usize>());
    assert!(imports("single").contains(&"board".into()));
    for (index, step) in steps.iter().enumerate() {
        for name in imports(step) {
            let is_earlier = steps[..index].iter().any(|earlier| earlier.trim_end_matches("/mod") == name);
            assert!(is_earlier, "{step} imports {name}");
        }
    }
}
