use super::*;
use crate::logic::gems::tests::play::check_move;
use crate::logic::gems::{self, Cell, Colour, Swap};
use crate::logic::grid::{Grid, pos};

const LINE: gems::Command = gems::Command::Swap(Swap { from: pos(2, 1), to: pos(2, 0) });

/// Against `foe` at `step`, where [`LINE`] lines up so many gems of `colour` along the top, and nothing else.
fn set_up(foe: &str, step: usize, relics: &[&str], colour: u8, length: i32) -> Run {
    let mut run = facing(Foe::find(foe).unwrap(), step, relics);
    edit_fight(&mut run, |_, board| {
        board.cells = Grid::from_fn(7, 7, |at| Cell::plain((colour + 1 + (at.x + 2 * at.y) as u8 % 5) % 6));
        (0..length).for_each(|x| board.cells[pos(x, i32::from(x == 2))] = Cell::plain(colour));
    });
    run
}

fn preview(run: &Run) -> Preview {
    run.fight().unwrap().preview(&LINE).unwrap()
}

#[test]
fn gems_give_what_the_manual_says() {
    let gains = |colour| {
        let preview = preview(&set_up("cinder-mite", 0, &[], colour, 3));
        (preview.damage(), preview.battle.hero.shield, preview.battle.hero.charge)
    };
    assert_eq!([0, 3, 4, 5].map(gains), [(15, 0, 0), (0, 9, 0), (0, 0, 36), (15, 0, 0)]);
    let damage = |foe, step| preview(&set_up(foe, step, &[], 0, 3)).damage();
    assert_eq!([damage("cinder-mite", 1), damage("ore-beetle", 0), damage("mirror-crab", 0)], [30, 7, 0]);
    let countdown = |length| preview(&set_up("cinder-mite", 0, &[], 0, length)).battle.enemy.countdown;
    assert_eq!([3, 4].map(countdown), [3, 4]);
}

#[test]
fn relics_add_and_then_multiply() {
    let damage = |relics| preview(&set_up("cinder-mite", 0, relics, 0, 3)).damage();
    // Alone, the whetstone gives 1 a gem. Beside the lodestone, it gives 4, and the lodestone 2 from the top row.
    assert_eq!([damage(&["whetstone"]), damage(&["whetstone", "lodestone"])], [15 + 3, 15 + 12 + 6]);
    // The lens adds 40% to the whetstone's 3. The drum gives 3, and 12% for its one neighbour.
    assert_eq!([damage(&["whetstone", "lens"]), damage(&["war-drum", "broom"])], [15 + 4, 18 + 2]);
}

#[test]
fn a_whole_block_spares_the_core() {
    let stopped = |shield| {
        let mut run = set_up("rust-moth", 0, &["whetstone"], 0, 3);
        edit_fight(&mut run, |battle, _| {
            battle.enemy.countdown = 1;
            battle.hero.shield = shield;
        });
        run.strike(LINE).unwrap();
        let battle = run.fight().unwrap().battle();
        (battle.wiring.0.is_empty(), battle.hero.health < 60, battle.hero.shield)
    };
    assert_eq!([stopped(0), stopped(99)], [(true, true, 0), (false, false, 0)]);
}

#[test]
fn a_board_that_hazards_have_killed_comes_back_to_life() {
    let mut run = set_up("slag-toad", 0, &[], 0, 3);
    edit_fight(&mut run, |_, board| {
        for at in board.cells.bounds().cells().filter(|at| at.y > 1 || at.x > 2) {
            board.cells[at] =
                if at.y > 1 { Cell::Chained(Colour((at.x + 2 * at.y) as u8 % 6)) } else { Cell::Slag };
        }
    });
    run.strike(LINE).unwrap();
    assert!(!run.fight().unwrap().is_over());
}

/// Makes a move, and holds it to its events and to its preview.
pub fn check_a_move(run: &mut Run, bot: Bot, seed: u32) {
    let before = run.fight().unwrap().clone();
    let Some(command) = bot.next_move(&before, &mut seeded(seed, before.game().now().turn)) else { return };
    let preview = before.preview(&command).unwrap();
    let report = run.strike(command).unwrap();
    let after = run.fight().unwrap();
    check_move(before.game(), &report.events, after.game());
    assert!(report.deeds.starts_with(&preview.battle.deeds), "{:?} {:?}", report.deeds, preview.battle.deeds);
    assert_eq!(
        report.deeds.len(),
        report.events.iter().filter(|event| matches!(event, gems::Event::Beat { .. })).count()
    );
    let dealt: u32 =
        report.deeds.iter().map(|deed| if let Deed::Dealt { damage } = deed { *damage } else { 0 }).sum();
    assert_eq!(after.battle().dealt.iter().sum::<u32>(), before.battle().dealt.iter().sum::<u32>() + dealt);
}

#[test]
fn every_pair_of_relics_fights_as_previewed() {
    let relics: Vec<&str> =
        Relic::all().iter().filter(|relic| relic.rarity.is_some()).map(|relic| &relic.id[..]).collect();
    let mut seed = 0;
    for (index, first) in relics.iter().enumerate() {
        for second in &relics[..index] {
            seed += 1;
            let foe = &Foe::all()[seed as usize % Foe::all().len()];
            let mut run = facing(foe, 0, &[first, second]);
            edit_fight(&mut run, |battle, _| battle.hero.charge = gems::FULL_CHARGE);
            (0..6).for_each(|_| check_a_move(&mut run, Bot::Random, seed));
        }
    }
}

#[test]
fn a_preview_tells_nothing_of_the_gems_to_come() {
    let run = facing(&Foe::all()[0], 0, &["lightning-rod", "red-dye", "tinder", "fletcher", "fault-line"]);
    let fight = run.fight().unwrap();
    let other = Fight::resume(!fight.game().seed, fight.game().now().clone(), fight.battle().clone());
    for swap in fight.game().board().legal_swaps().map(gems::Command::Swap) {
        let [ours, theirs] = [fight, &other].map(|fight| fight.preview(&swap).unwrap());
        assert!(ours.board == theirs.board && ours.battle == theirs.battle);
    }
}
