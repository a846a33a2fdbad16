use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use rand::RngExt;

use super::*;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Move, Puzzle, STAGES, Tier, stage_level};
use crate::logic::day::Day;
use crate::logic::gems::{Mode, QUESTS, best_swap};
use crate::logic::grid::pos;
use crate::logic::rng::seeded;
use crate::logic::tictactoe::Setup;
use crate::logic::workshop::Blueprint;
use crate::platform::Storage;

const FIXTURE: &str = include_str!("../../tests/fixtures/save-v1.json");

type File = (String, Vec<u8>);

/// Storage that several windows can share, and that can be made to fail.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// How many more writes succeed.
    pub writes_left: Rc<RefCell<Option<u32>>>,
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
        self.spend_a_write().map(|()| self.put(name, bytes))
    }

    fn is_busy(&mut self) -> bool {
        self.unfinished.borrow().is_some()
    }

    fn wait(&mut self) {
        self.finish_write();
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.spend_a_write()?;
        let bytes = self.files.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.put(to, bytes);
        Ok(())
    }
}

/// Far into both campaigns, with five items crafted and a game of every kind under way.
pub fn veteran() -> Save {
    let mut save = Save::new(11);
    let profile = &mut save.profile;
    (1..)
        .zip(&STAGES[..48])
        .for_each(|(number, &stage)| profile.chips.stars.award(stage, 3 - number % 7 / 3));
    (1..).zip(&QUESTS[..35]).for_each(|(number, &stage)| profile.gems.stars.award(stage, 1 + number % 3));
    profile.collect_rewards();
    for blueprint in Blueprint::all().take(5) {
        profile.workshop.arrange(blueprint, filling(&profile.workshop.level(blueprint)).unwrap()).unwrap();
    }
    let puzzles = [
        Puzzle::Daily(Day(19_999)),
        Puzzle::Endless(Tier::Easy),
        Puzzle::Shared(5),
        Puzzle::Campaign(STAGES[48]),
    ];
    for (puzzle, stage) in puzzles.into_iter().zip([20, 30, 62, 48]) {
        let level = stage_level(STAGES[stage]);
        profile.chips.open(puzzle, level.clone());
        let game = profile.chips.game_mut(puzzle).unwrap();
        filling(&level).unwrap().into_iter().for_each(|placement| game.play(Move::Place(placement)).unwrap());
        if stage == 20 {
            profile.chips.settle(puzzle, None);
        } else {
            game.play(Move::Lift(1)).unwrap();
            game.keep_first(1);
            game.history.undo();
        }
    }
    profile
        .chips
        .add_own(crate::logic::chips::Level { name: "Fish \"芯片\"".into(), ..stage_level(STAGES[44]) });
    for mode in [Mode::Quest(QUESTS[33]), Mode::Blitz, Mode::Classic, Mode::Zen] {
        profile.start_gems(mode);
        let game = profile.gems.game_mut(mode).unwrap();
        (0..6).for_each(|_| _ = game.swap(best_swap(game).unwrap()));
        game.tick(1234);
        profile.gems.settle(mode);
    }
    for cells in [&[(0, 0), (1, 0), (1, 1), (2, 0), (2, 2)][..], &[(1, 1), (0, 0)]] {
        profile.tictactoe.start(Setup::default(), 3);
        cells.iter().for_each(|&(x, y)| _ = profile.tictactoe.play(pos(x, y)));
    }
    profile.collect_rewards();
    save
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
    assert_eq!((chips.stars.0.len(), chips.games.len(), chips.daily.solved), (48, 4, 1));
    assert_eq!(chips.own[0].level.name, "Fish \"芯片\"");
    assert_eq!((gems.stars.0.len(), gems.games.len()), (35, 4));
    assert_eq!(gems.game(Mode::Blitz).unwrap().clock().unwrap().left_ms, 58_766);
    assert_eq!((tictactoe.total().won, workshop.loadout().tools.len()), (1, 5));
    assert_eq!(save.to_json(), FIXTURE.trim_ascii_end());
}

#[test]
fn a_save_cut_at_any_byte_is_damaged() {
    let whole = FIXTURE.trim_ascii_end();
    (0..whole.len())
        .for_each(|length| assert_eq!(Save::from_json(&whole[..length]), Err(Unusable::Damaged), "{length}"));
}

/// The fixture with one small change.
pub fn mutant(seed: u32) -> String {
    let (mut rng, mut bytes) = (seeded(seed, 0), FIXTURE.as_bytes().to_vec());
    let at = rng.random_range(0..bytes.len() - 20);
    let digit = at + bytes[at..].iter().position(u8::is_ascii_digit).unwrap_or(0);
    match seed % 5 {
        0 => bytes[at] = rng.random(),
        1 => bytes[at] = bytes[rng.random_range(0..bytes.len())],
        2 => _ = bytes.drain(at..at + rng.random_range(1..20)),
        3 => bytes[digit] = rng.random_range(b'0'..=b'9'),
        _ => {
            _ = bytes.splice(
                digit..=digit,
                ["4294967295", "4294967296", "-1", "99", "1e400"][rng.random_range(0..5)].bytes(),
            )
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn a_mutated_save_is_refused_or_else_stable() {
    let accepted: Vec<Save> = (0..3000).filter_map(|seed| Save::from_json(&mutant(seed)).ok()).collect();
    assert!((100..2500).contains(&accepted.len()), "{}", accepted.len());
    accepted.into_iter().for_each(|save| assert_eq!(Save::from_json(&save.to_json()), Ok(save)));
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
        whole.replace("\"format\":1", "\"format\":0"),
    ];
    cases.iter().for_each(|text| assert_eq!(Save::from_json(text), Err(Unusable::Damaged), "{text:.60}"));
    assert!(Save::from_json(&format!("{whole}\r\n")).is_ok());
}

#[test]
fn a_fragment_cannot_lie_on_two_boards() {
    let mut save = veteran();
    let benches = &mut save.profile.workshop.benches;
    benches[7].placed = benches[0].placed[..1].to_vec();
    assert_eq!(Save::from_json(&save.to_json()), Err(Unusable::Damaged));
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
            let (Loaded::Whole(save) | Loaded::Recovered(Some(save))) =
                Store::new(Box::new(memory.clone())).load()
            else {
                panic!()
            };
            assert_eq!(save, Save::new(if store.trouble.is_some() { 1 } else { 2 }));
            assert!(memory.files.borrow().values().any(|bytes| *bytes == start.as_bytes()));
        }
    }
}

/// Found by fuzzing: it loaded, and the next save had the id twice.
#[test]
fn an_id_in_another_letter_case_is_damage() {
    for id in ["chips/padlock\":", "square\":", "3x3/classic\":", "3x3/classic\"]"] {
        let text = FIXTURE.replace(id, &id.to_uppercase());
        assert!(Save::from_json(&text) == Err(Unusable::Damaged), "{id}");
    }
}
