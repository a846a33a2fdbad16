//! Tests of the save's format and storage, and the fixtures and fake storage that other tests share.

mod expedition;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::rc::Rc;

use rand::RngExt;

use super::*;
use crate::logic::campaign::Stage;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::day::Day;
use crate::logic::document::Value;
use crate::logic::gems::QUESTS;
use crate::logic::gems::modes::blitz::{self, Blitz};
use crate::logic::rng::seeded;
use crate::logic::today::Challenge;
use crate::logic::workshop::{Blueprint, Workshop};
use crate::platform::Storage;

const FIXTURE: &str = include_str!("../../../tests/fixtures/save-v1.json");

type File = (String, Vec<u8>);

/// Storage that several windows can share, and that can be made to fail.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// How many more writes succeed.
    pub writes_left: Rc<RefCell<Option<u32>>>,
    /// How many files fit in the storage, counting the temporary file that a write makes.
    pub most_copies: Option<usize>,
    /// Whether writes wait in `unfinished` until `finish_write`.
    pub is_slow: bool,
    unfinished: Rc<RefCell<Option<File>>>,
}

impl Memory {
    pub fn holding(save: impl Into<Vec<u8>>) -> Memory {
        let memory = Memory::default();
        memory.put("save.json", save);
        memory
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    pub fn save_text(&self) -> String {
        String::from_utf8(self.files.borrow()["save.json"].clone()).unwrap()
    }

    pub fn finish_write(&self) {
        if let Some((name, bytes)) = self.unfinished.take()
            && self.spend_a_write().is_ok()
        {
            self.put(&name, bytes);
        }
    }

    fn spend_a_write(&self) -> io::Result<()> {
        if let Some(left) = &mut *self.writes_left.borrow_mut() {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(())
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_slow {
            assert_eq!(self.unfinished.replace(Some((name.into(), bytes.into()))), None);
            return Err(io::ErrorKind::WouldBlock.into());
        }
        if self.most_copies.is_some_and(|most| self.files.borrow().len() >= most) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.spend_a_write()?;
        self.put(name, bytes);
        Ok(())
    }

    fn is_busy(&mut self) -> bool {
        self.unfinished.borrow().is_some()
    }

    fn wait(&mut self) {
        self.finish_write();
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.spend_a_write()?;
        self.files.borrow_mut().remove(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.spend_a_write()?;
        let bytes = self.files.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.put(to, bytes);
        Ok(())
    }
}

/// A save that is far into both campaigns, with five tools crafted and a game of every kind under way.
pub fn veteran() -> Save {
    Save { has_news: false, ..Save::from_json(FIXTURE).unwrap() }
}

fn cause(text: &str) -> Cause {
    Save::from_json(text).unwrap_err().cause().clone()
}

#[test]
fn a_save_reads_back_the_same() {
    for save in [Save::new(1), veteran()] {
        assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }
}

#[test]
fn the_first_released_format_opens_whole() {
    let save = Save::from_json(FIXTURE).unwrap();
    let Profile { chips, gems, tictactoe, workshop, .. } = &save.profile;
    assert_eq!(chips.stars.0.values().filter(|&&stars| stars > 0).count(), 48);
    assert_eq!(chips.games.len(), 4);
    assert_eq!(save.profile.today.days_earned, 1);
    assert_eq!(chips.own[0].level.name, "Fish \"芯片\"");
    assert_eq!((gems.stars.cleared(QUESTS), gems.games.len()), (35, 4));
    assert_eq!(gems.game(blitz::MODE).unwrap().rules_of::<Blitz>().unwrap().left_ms, 58_766);
    assert_eq!((tictactoe.total().won, crafted(workshop)), (1, 5));
}

fn crafted(workshop: &Workshop) -> usize {
    Blueprint::all().filter(|&blueprint| workshop.is_open(blueprint) && workshop.is_full(blueprint)).count()
}

#[test]
fn the_quest_levels_that_were_open_stay_open() {
    let stars = veteran().profile.gems.stars;
    let is_open = |id| stars.is_open(QUESTS, Stage::find(QUESTS, id).unwrap());
    let ids = ["vault", "seven-hues", "drawbridge", "crown-jewels", "slag-heap"];
    assert_eq!(ids.map(is_open), [true, true, true, false, true]);
}

/// The keys that a migration has replaced. Tests of their own check what became of them.
const MIGRATED_KEYS: &[&str] =
    &["format", "daily_last", "daily_run", "daily_solved", "date", "attempts", "won", "run", "met", "game"];

/// Whether `new` has all that `old` has, with the same values.
fn holds(new: &Node, old: &Node) -> bool {
    match (&new.value, &old.value) {
        (Value::Object(_), Value::Object(members)) => members.iter().all(|member| {
            let is_no_time = member.key == "milliseconds" && member.node.value == Value::Number(0.0);
            is_no_time
                || MIGRATED_KEYS.contains(&member.key.as_str())
                || new.get(&member.key).is_some_and(|node| holds(node, &member.node))
        }),
        (Value::List(new), Value::List(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        (new, old) => new == old,
    }
}

#[test]
fn nothing_that_a_release_has_stored_is_lost() {
    let fixtures = [
        (FIXTURE, 8, 5),
        (include_str!("../../../tests/fixtures/save-v1-early.json"), 10, 1),
        (include_str!("../../../tests/fixtures/save-v1-late.json"), 22, 6),
        (include_str!("../../../tests/fixtures/save-v4.json"), 9, 5),
    ];
    for (text, games, tools) in fixtures {
        let save = Save::from_json(text).unwrap();
        let Profile { chips, gems, workshop, .. } = &save.profile;
        assert_eq!((chips.games.len() + gems.games.len(), crafted(workshop)), (games, tools));
        assert_eq!(workshop.loadout().tools.len(), tools.min(3));
        assert!(holds(&document::parse(&save.to_json()).unwrap(), &document::parse(text).unwrap()));
    }
}

#[test]
fn the_one_game_of_a_released_save_is_kept_move_for_move() {
    for text in [FIXTURE, EVERY_MODE, include_str!("../../../tests/fixtures/save-v4.json")] {
        let root = document::parse(text).unwrap();
        let stored = root.require("tictactoe").unwrap().require("game").unwrap();
        let progress = Save::from_json(text).unwrap().profile.tictactoe;
        let game = &progress.games.list[0].played;
        let moves: Vec<[u32; 2]> = game.moves.iter().map(|at| [at.x as u32, at.y as u32]).collect();
        assert_eq!(stored.require("moves").unwrap().each(Node::numbers), Ok(moves));
        assert_eq!(
            (stored.require("seed").unwrap().any_number(), progress.game()),
            (Ok(game.seed), Some(game))
        );
    }
}

/// Saves that version 2.0.0 wrote in the middle of play.
const FORMAT_5: [&str; 5] = [
    include_str!("../../../tests/fixtures/save-v5-every-mode.json"),
    include_str!("../../../tests/fixtures/save-v5-five.json"),
    include_str!("../../../tests/fixtures/save-v5-run.json"),
    include_str!("../../../tests/fixtures/save-v5-first-fight.json"),
    include_str!("../../../tests/fixtures/save-v5-forge.json"),
];

#[test]
fn a_save_of_format_5_is_written_back_with_nothing_lost() {
    for text in FORMAT_5 {
        assert_eq!(Save::from_json(text).unwrap().to_json(), text.trim());
    }
}

const EVERY_MODE: &str = include_str!("../../../tests/fixtures/save-v4-every-mode.json");

/// An Expedition on each of its screens.
pub const FORMAT_4_RUNS: [&str; 7] = [
    include_str!("../../../tests/fixtures/save-v4-run-packing.json"),
    include_str!("../../../tests/fixtures/save-v4-run-map.json"),
    include_str!("../../../tests/fixtures/save-v4-run-fight.json"),
    include_str!("../../../tests/fixtures/save-v4-run-smithy.json"),
    include_str!("../../../tests/fixtures/save-v4-run-lock.json"),
    include_str!("../../../tests/fixtures/save-v4-run-duel.json"),
    include_str!("../../../tests/fixtures/save-v4-run-ended.json"),
];

#[test]
fn format_4_opens_whole_in_the_middle_of_every_mode() {
    for text in FORMAT_4_RUNS.into_iter().chain([EVERY_MODE]) {
        let save = Save::from_json(text).unwrap();
        assert!(holds(&document::parse(&save.to_json()).unwrap(), &document::parse(text).unwrap()));
        assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }
    let day = Day(20_823);
    let today = Save::from_json(EVERY_MODE).unwrap().profile.today;
    assert_eq!(today.begun, Challenge::EXTRAS.map(|challenge| (day, challenge)));
    let attempt = today.attempts.get(&day).unwrap();
    assert!(attempt.slips == 1 && attempt.moves.len() == 2 && attempt.is_players_move());
}

#[test]
fn a_save_from_before_a_retuning_is_not_damaged() {
    let mut save = veteran();
    save.profile.workshop.stock[0].stats.0 = [90, 1, 1, 1];
    assert_eq!(Save::from_json(&save.to_json()), Ok(save));

    let retired = FIXTURE.replace("level/fir-tree", "level/retired");
    let games = Save::from_json(&retired).unwrap().profile.chips.games;
    assert!(matches!(&games[3], (Puzzle::Shared(_), game) if *game == veteran().profile.chips.games[3].1));
}

#[test]
fn damage_is_named() {
    let damaged = |from, to| cause(&FIXTURE.replacen(from, to, 1));
    assert_eq!(damaged("\"ledger\"", "\"leger\""), Cause::MissingKey("ledger"));
    assert_eq!(damaged("\"GF1", "\"GF1X"), Cause::BadLevelCode);
    assert_eq!(damaged("\"cells\":\"", "\"cells\":\"?"), Cause::BadGemBoard);
    assert_eq!(damaged("\"volume\":75", "\"volume\":175"), Cause::NeedsNumber(0..=100));
    assert_eq!(damaged("\"format\":1", "\"format\":70"), Cause::NewerFormat(70));
    assert!(
        matches!(damaged("\"format\":1", "\"format\":3"), Cause::UnknownWord(format, _) if format == "3")
    );
}

#[test]
fn a_save_cut_at_any_byte_is_damaged() {
    let whole = FIXTURE.trim_ascii_end();
    for (length, _) in whole.char_indices() {
        assert!(Save::from_json(&whole[..length]).is_err(), "{length}");
    }
}

/// The fixture with one small random change, which `seed` picks.
pub fn mutant(seed: u32) -> String {
    // The number of texts shares no factor with the number of kinds of change, so each text gets each kind.
    let texts = [FIXTURE, FIXTURE, FORMAT_5[1], FORMAT_5[2], FORMAT_5[3], FORMAT_5[4]];
    let text = texts[seed as usize % texts.len()];
    mutant_of(text, 0..text.len() - 20, seed)
}

/// `text` with one small random change, which begins within `span`.
fn mutant_of(text: &str, span: Range<usize>, seed: u32) -> String {
    let mut rng = seeded(seed, 0);
    let mut bytes = text.as_bytes().to_vec();
    let at = rng.random_range(span);
    let digit = at + bytes[at..].iter().position(u8::is_ascii_digit).unwrap_or(0);
    match seed % 5 {
        0 => bytes[at] = rng.random(),
        1 => bytes[at] = bytes[rng.random_range(0..bytes.len())],
        2 => {
            let length = rng.random_range(1..20);
            bytes.drain(at..at + length);
        }
        3 => bytes[digit] = rng.random_range(b'0'..=b'9'),
        _ => {
            let awkward_numbers = ["4294967295", "4294967296", "-1", "99", "1e400"];
            let number = awkward_numbers[rng.random_range(0..5)];
            bytes.splice(digit..=digit, number.bytes());
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn a_mutated_save_is_refused_or_else_stable() {
    let accepted: Vec<Save> = (0..3000).filter_map(|seed| Save::from_json(&mutant(seed)).ok()).collect();
    assert!((100..2500).contains(&accepted.len()), "{}", accepted.len());
    for save in accepted {
        assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }
}

#[test]
fn what_hangs_or_fools_nanoserde_is_refused() {
    let whole = Save::new(1).to_json();
    let cases = [
        r#"{"x":[1,2"#.to_string(),
        r#"{"x":}"#.into(),
        "/**/".repeat(200_000),
        "[".repeat(200_000),
        format!("{whole}{whole}"),
        whole.replace("\"seed\":1", "\"seed\":18446744073709551615"),
        whole.replacen("\"seed\":1", "\"seed\":1,\"seed\":2", 1),
        whole.replace("\"format\":5", "\"format\":0"),
    ];
    for text in cases {
        assert!(Save::from_json(&text).is_err(), "{text:.60}");
    }
    assert!(Save::from_json(&format!("{whole}\r\n")).is_ok());
}

#[test]
fn a_fragment_cannot_lie_on_two_boards() {
    let mut save = veteran();
    let packings = &mut save.profile.workshop.packings;
    packings[7].placed = packings[0].placed[..1].to_vec();
    assert_eq!(cause(&save.to_json()), Cause::FragmentUsedTwice);
}

#[test]
fn stars_of_unknown_levels_are_kept() {
    let text = FIXTURE.replace("\"square\":3", "\"retired\":3");
    let save = Save::from_json(&text).unwrap();
    assert_eq!((save.profile.chips.stars.of(STAGES[0]), save.profile.chips.stars.0["retired"]), (0, 3));
}

#[test]
fn stopping_after_any_write_leaves_the_old_save_or_the_new() {
    for start in [Save::new(1).to_json(), "{damaged".into()] {
        for writes in 0..5 {
            let memory = Memory::holding(start.clone());
            memory.put("save.backup.json", Save::new(1).to_json());
            let mut store = Store::new(Box::new(memory.clone()));
            store.load();
            memory.writes_left.replace(Some(writes));
            store.write(&Save::new(2));
            let save = match Store::new(Box::new(memory.clone())).load() {
                Loaded::Whole(save) | Loaded::Recovered { backup: Some(save), .. } => save,
                lost => panic!("no save survived {writes} writes: {lost:?}"),
            };
            assert_eq!(save, Save::new(if store.error.is_some() { 1 } else { 2 }));
            assert!(memory.files.borrow().values().any(|bytes| *bytes == start.as_bytes()));
        }
    }
}

/// Fuzzing found that such a save loaded, and that the next save then held the id twice.
#[test]
fn an_id_in_another_letter_case_is_damage() {
    for id in ["chips/padlock\":", "square\":", "3x3/classic\":", "3x3/classic\"]"] {
        let text = FIXTURE.replace(id, &id.to_uppercase());
        assert!(Save::from_json(&text).is_err(), "{id}");
    }
}
