//! Keeps the arrows between the modules pointing one way.

use std::fs;
use std::path::Path;

/// The path and code of each source file under `folder`, without comments and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        (path.display().to_string().replace('\\', "/"), code.collect::<Vec<_>>().join("\n"))
    };
    paths
        .filter(|path| path.file_stem().unwrap() != "tests")
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![read(&path)] })
        .collect()
}

fn forbid(folder: &str, words: &[&str]) {
    let sources = sources(&Path::new("src").join(folder));
    assert!(!sources.is_empty());
    for (path, code) in sources {
        words.iter().for_each(|word| assert!(!code.contains(word), "{path} uses {word}"));
    }
}

#[test]
fn logic_knows_no_window_clock_file_or_display_string() {
    forbid("logic", &["macroquad", "std::time", "std::fs", "std::io", "std::env", "HashMap", "HashSet"]);
    for (path, code) in sources(Path::new("src/logic")) {
        assert_eq!(code.matches("crate::").count(), code.matches("crate::logic").count(), "{path}");
    }
}

#[test]
fn the_three_games_know_nothing_of_each_other_or_the_workshop() {
    forbid("logic/chips", &["gems::", "tictactoe::", "workshop::"]);
    forbid("logic/gems", &["chips::", "tictactoe::", "workshop::"]);
    forbid("logic/tictactoe", &["chips::", "gems::", "workshop::"]);
}

#[test]
fn the_layers_depend_only_downward() {
    forbid("save", &["crate::ui", "crate::scenes", "crate::app", "crate::platform"]);
    forbid("ui", &["crate::save", "crate::scenes", "crate::app", "crate::platform"]);
    forbid("scenes", &["crate::app", "crate::platform", "macroquad::prelude", "miniquad"]);
    forbid("tool", &["crate::ui", "crate::scenes", "crate::save"]);
}

#[test]
fn only_the_platform_differs_between_targets() {
    for (path, code) in sources(Path::new("src")) {
        assert!(
            path.starts_with("src/platform")
                || !code.contains("cfg(target_") && !code.contains("cfg(not(target_"),
            "{path}"
        );
    }
}
