//! `save check`: loads a save, and prints a few figures about what it holds.

use super::input::{label, read_text};
use super::{Arguments, CommandResult, answer};
use crate::platform::MAX_STORED_BYTES;
use crate::save::Save;
use crate::text::Words;

pub fn check(arguments: Arguments) -> CommandResult {
    let [source] = arguments.exactly("a save file")?;
    let name = label(&source);
    let text =
        read_text(&source, MAX_STORED_BYTES).map_err(|error| format!("{name}: cannot be read: {error}"))?;
    let save = text
        .and_then(|text| Save::from_json(&text))
        .map_err(|problem| format!("{name}: {}", Words::english().problem(&problem)))?;
    let profile = &save.profile;
    let mut figures = vec![
        ("chips-stars", profile.chips.stars.total() as usize),
        ("quest-stars", profile.gems.stars.total() as usize),
        ("fragments", profile.workshop.stock.len()),
        ("own-puzzles", profile.chips.own.len()),
        ("games", profile.chips.games.len() + profile.gems.games.len()),
        ("tools", profile.workshop.loadout().tools.len()),
        ("fragments-due", profile.rewards_waiting() as usize),
        ("on-time-days", profile.today.on_time.count() as usize),
    ];
    if let Some(run) = profile.expedition.under_way() {
        figures.extend([
            ("run-depth", run.depth as usize + 1),
            ("run-sockets", run.core.sockets.len()),
            ("run-pieces", run.core.pieces.len()),
        ]);
    }
    let lines: Vec<String> = figures.iter().map(|(name, figure)| format!("{name} {figure}")).collect();
    answer(&lines.join("\n"))
}
