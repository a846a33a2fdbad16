//! Checks that dependencies between modules go only one way, by parsing each source file for the paths that
//! it names.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::Visit;

/// Each top-level module, with the modules that it may use. docs/architecture.md draws this table.
const DEPENDENCIES: &[(&str, &[&str])] = &[
    ("logic", &[]),
    ("text", &["logic"]),
    ("platform", &["logic"]),
    ("save", &["logic", "text", "platform"]),
    ("ui", &["logic", "text", "platform"]),
    ("tool", &["logic", "text", "platform", "save"]),
    ("scenes", &["logic", "text", "platform", "save", "ui"]),
    ("app", &["logic", "text", "platform", "save", "ui", "scenes"]),
    ("window", &["logic", "text", "platform", "ui", "app"]),
    ("launch", &["logic", "text", "platform", "tool", "app", "window"]),
    ("internals", &["logic", "text", "platform", "save", "ui", "app"]),
];

/// Collects every path that a file names outside its tests. `super::` is resolved, and an import group such
/// as `a::{b, c}` gives one path for each member.
struct Paths {
    /// The path of the module that is being visited.
    module: Vec<String>,
    found: Vec<String>,
}

impl Paths {
    fn of(module: &str, code: &str) -> Vec<String> {
        let mut paths = Paths { module: module.split("::").map(String::from).collect(), found: Vec::new() };
        paths.visit_file(&syn::parse_file(code).unwrap());
        paths.found
    }

    fn add(&mut self, segments: &[String]) {
        let supers = segments.iter().take_while(|segment| *segment == "super").count();
        let start = if supers > 0 { &self.module[..self.module.len() - supers] } else { &[] };
        self.found.push([start, &segments[supers..]].concat().join("::"));
    }

    fn add_import(&mut self, mut prefix: Vec<String>, tree: &syn::UseTree) {
        let last = match tree {
            syn::UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add_import(prefix, &path.tree);
                return;
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_import(prefix.clone(), item);
                }
                return;
            }
            syn::UseTree::Name(name) => name.ident.to_string(),
            syn::UseTree::Rename(rename) => rename.ident.to_string(),
            syn::UseTree::Glob(_) => "*".into(),
        };
        prefix.push(last);
        self.add(&prefix);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_import(Vec::new(), &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            self.module.push(item.ident.to_string());
            syn::visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }

    /// A macro's arguments are only tokens, so paths are picked out of their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        for word in text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)) {
            if word.contains("::") {
                self.add(&word.split("::").map(String::from).collect::<Vec<_>>());
            }
        }
    }

    /// The path in `pub(super)` or `pub(crate)` is not a dependency, so it is skipped.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Source {
    /// The full path of the module that the file defines.
    module: String,
    code: String,
}

/// Reads the source files under `folder`, which holds `module`. Tests are left out.
fn sources(folder: &Path, module: &str) -> Vec<Source> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_string() } else { format!("{module}::{name}") };
        if name == "tests" {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path, &inner));
        } else if path.extension().unwrap() == "rs" {
            files.push(Source { module: inner, code: fs::read_to_string(&path).unwrap() });
        }
    }
    files
}

static SOURCES: LazyLock<Vec<Source>> = LazyLock::new(|| sources(Path::new("src"), "crate"));

/// Whether `path` is `module` itself or names something inside it.
fn is_within(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

/// Every path that is named inside `module`, as pairs of the file's own module and the path.
fn paths_in(module: &str) -> Vec<(String, String)> {
    let mut paths = Vec::new();
    for Source { module: file, code } in SOURCES.iter() {
        if is_within(file, &format!("crate::{module}")) {
            paths.extend(Paths::of(file, code).into_iter().map(|path| (file.clone(), path)));
        }
    }
    assert!(!paths.is_empty(), "there is no module {module}");
    paths
}

/// Fails if any file in `module` names a path within one of the `forbidden` ones.
fn forbid(module: &str, forbidden: &[&str]) {
    for (file, path) in paths_in(module) {
        assert!(!forbidden.iter().any(|other| is_within(&path, other)), "{file} uses {path}");
    }
}

#[test]
fn no_way_of_writing_an_import_hides_it() {
    let spellings = [
        "use crate::{logic::grid, ui};",
        "use crate::{logic, {ui as drawing}};",
        "use super::super::ui;",
        "mod inner { use super::super::super::{ui}; }",
        "fn draw() -> Option<crate::ui> {}",
        "fn draw() { println!(\"{}\", crate::ui); }",
    ];
    for code in spellings {
        assert!(Paths::of("crate::platform::web", code).contains(&"crate::ui".to_string()), "{code}");
    }
}

#[test]
fn the_layers_depend_only_downward() {
    for (module, allowed) in DEPENDENCIES {
        for (file, path) in paths_in(module).into_iter().filter(|(_, path)| is_within(path, "crate")) {
            let used = path.split("::").nth(1).unwrap_or("*");
            assert!(used == *module || allowed.contains(&used), "{file} uses {path}");
        }
    }
    for Source { module: file, .. } in SOURCES.iter() {
        let module = file.split("::").nth(1).unwrap();
        let is_crate_root = ["lib", "main", "bin"].contains(&module);
        let has_row = DEPENDENCIES.iter().any(|(name, _)| *name == module);
        assert!(is_crate_root || has_row, "{module} has no row in DEPENDENCIES");
    }
}

#[test]
fn logic_knows_no_window_clock_or_file_and_no_order_that_differs_by_platform() {
    forbid("logic", &["macroquad", "std::time", "std::fs", "std::io", "std::env"]);
    forbid("logic", &["std::collections::HashMap", "std::collections::HashSet"]);
}

#[test]
fn the_three_games_know_nothing_of_each_other_or_the_workshop() {
    let games = ["chips", "gems", "tictactoe"];
    let built_on_games = ["workshop", "expedition", "today", "profile"];
    for game in &games {
        for other in games.iter().chain(&built_on_games).filter(|other| *other != game) {
            forbid(&format!("logic::{game}"), &[&format!("crate::logic::{other}"), "crate::logic::*"]);
        }
    }
}

/// The folders of `scenes` that are a feature of the game. The rest is what the features share.
const FEATURES: &[&str] = &[
    "chips",
    "gems",
    "tictactoe",
    "editor",
    "workshop",
    "expedition",
    "today",
    "menu",
    "settings",
    "finale",
];

/// Each feature's scenes, and the other features' scenes that they may use.
const FEATURE_DEPENDENCIES: &[(&str, &[&str])] = &[
    ("chips", &[]),
    ("gems", &[]),
    ("tictactoe", &[]),
    ("workshop", &[]),
    ("settings", &[]),
    ("finale", &[]),
    ("editor", &["chips"]),
    ("expedition", &["chips", "gems", "tictactoe"]),
    ("today", &["expedition"]),
    ("menu", &["expedition", "today"]),
];

/// Fails if `module` uses the scenes of any feature but the `allowed` ones.
fn forbid_features(module: &str, allowed: &[&str]) {
    let others = FEATURES.iter().filter(|feature| !allowed.contains(feature));
    let mut forbidden: Vec<String> = others.map(|feature| format!("crate::scenes::{feature}")).collect();
    forbidden.push("crate::scenes::*".into());
    forbid(module, &forbidden.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn the_features_use_each_others_scenes_only_one_way() {
    assert_eq!(FEATURE_DEPENDENCIES.len(), FEATURES.len());
    for &(feature, allowed) in FEATURE_DEPENDENCIES {
        forbid_features(&format!("scenes::{feature}"), &[allowed, &[feature]].concat());
    }
}

#[test]
fn a_games_scenes_do_not_know_who_has_set_the_game() {
    for game in ["chips", "gems", "tictactoe"] {
        let others = ["crate::logic::today", "crate::logic::workshop", "crate::logic::expedition"];
        forbid(&format!("scenes::{game}"), &others);
    }
}

/// Only `scenes::route` lists the features.
#[test]
fn what_the_features_share_knows_none_of_them() {
    for Source { module: file, .. } in sources(Path::new("src/scenes"), "scenes") {
        // `scenes/mod.rs` declares the features, so it is exempt like `route`.
        let part = file.split("::").nth(1).unwrap_or("route");
        if part != "route" && !FEATURES.contains(&part) {
            forbid_features(&file, &[]);
        }
    }
}

#[test]
fn the_host_and_its_actions_know_no_rules() {
    let rules = ["chips", "gems", "tictactoe", "workshop", "expedition", "today", "commands", "profile"];
    for module in ["scenes::host", "scenes::action", "scenes::message"] {
        for part in rules {
            forbid(module, &[&format!("crate::logic::{part}"), "crate::scenes::bench"]);
        }
    }
}

#[test]
fn scenes_need_no_window() {
    forbid("scenes", &["macroquad::prelude", "macroquad::miniquad", "crate::platform::Platform"]);
}

#[test]
fn only_the_platform_differs_between_targets() {
    for Source { module, code } in SOURCES.iter() {
        let names_a_target = code.contains("target_arch") || code.contains("target_os");
        assert!(!names_a_target || is_within(module, "crate::platform"), "{module}");
    }
}

/// `cargo install --git` refuses a repository in which it finds two packages with programs. It skips hidden
/// folders, which is why the fuzzers' package is in `.ci`.
#[test]
fn there_is_only_one_package_in_sight() {
    let mut folders = vec![Path::new("tests").to_path_buf(), "benches".into(), "src".into(), "assets".into()];
    while let Some(folder) = folders.pop() {
        assert!(!folder.join("Cargo.toml").exists(), "{folder:?}");
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        folders.extend(entries.filter(|path| path.is_dir() && !path.ends_with("node_modules")));
    }
}
