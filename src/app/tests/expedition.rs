//! Expedition, through its real screens.

use macroquad::math::vec2;

use super::prelude::*;
use super::tours::{everywhere, record};
use crate::logic::chips::tests::filling;
use crate::logic::expedition::bots::Bot;
use crate::logic::expedition::tests::{at_first, facing, full_workshop};
use crate::logic::expedition::{Fight, Foe, Piece, Relic, Run, Setup, Smithing, Stage};
use crate::logic::gems::{Command, Swap};
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::finish;
use crate::logic::tictactoe::{Problem, right_move};
use crate::platform::Effect;
use crate::save::tests::veteran;
use crate::text::Language;
use crate::ui::input::Key;

pub fn save_with(run: Run) -> Save {
    let mut save = Save { screen: Route::Run.id(), ..veteran() };
    save.behind.clear();
    save.profile.expedition.run = Some(run);
    save
}

/// A save with a run that the planner bot has played for a number of steps that depends on `seed`.
pub fn part_way(seed: u32) -> Save {
    let mut run = Run::new(full_workshop(seed));
    let rng = &mut seeded(seed, 0);
    for _ in 0..seed * 37 % 130 {
        Bot::PLANNER.step(&mut run, rng);
    }
    let mut save = save_with(run);
    save.profile.expedition.met.insert("whetstone".into());
    save
}

impl Driver {
    fn run(&self) -> &Run {
        self.profile().expedition.run.as_ref().unwrap()
    }

    fn fight(&self) -> &Fight {
        self.run().fight().unwrap()
    }

    /// Makes the planner bot's next move, through the screen.
    pub fn follow_the_planner(&mut self, rng: &mut Rng) {
        let run = self.run().clone();
        if self.find(Close).is_some() {
            self.tap(Close);
        }
        match &run.stage {
            Stage::Packing { .. } => self.pack_as_planned(&run, rng),
            Stage::Choosing => {
                self.tap(ChooseRoom(run.path.len(), Bot::PLANNER.lane(&run, rng)));
                if self.run().stage == Stage::Choosing {
                    self.tap(RunMessage::GoOn);
                }
            }
            Stage::Fight(fight) => match Bot::PLANNER.next_move(fight, rng).unwrap() {
                Command::Swap(swap) => self.drag(self.ends_of(swap)[0], self.ends_of(swap)[1]),
                Command::UseTool(tool, aim) => {
                    self.tap(TakeTool(tool));
                    for at in aim {
                        self.tap(at);
                    }
                }
                other => panic!("{other:?}"),
            },
            Stage::Smithy => {
                if let Smithing::Add(cells) = Bot::PLANNER.smithing(&run, rng) {
                    self.tap(Text::AddSockets);
                    for cell in cells {
                        self.tap(cell);
                    }
                }
                self.tap(RunMessage::GoOn);
            }
            Stage::Lock(lock) => {
                self.fill(&lock.as_ref().unwrap().level);
                self.tap(RunMessage::LeaveRoom);
            }
            Stage::Duel(duel) if duel.is_over() => {
                self.tap(RunMessage::LeaveRoom);
            }
            Stage::Duel(duel) => {
                let board = duel.attempt.board(&Problem::numbered(duel.problem).unwrap());
                self.put_stone(finish(async |meter| right_move(meter, &board.unwrap()).await).unwrap());
            }
            Stage::Ended { .. } => {}
        }
    }

    fn pack_as_planned(&mut self, run: &Run, rng: &mut Rng) {
        let (planned, _) = Bot::PLANNER.packing(run, rng);
        for old in run.core.placed().iter().filter(|old| !planned.contains(old)) {
            while self.run().core.is_placed(old.entry) {
                self.tap(old.at);
            }
        }
        for &new in planned.iter().filter(|new| !run.core.placed().contains(new)) {
            // The card of a relic that has just been lifted keeps the orientation that the relic had.
            let old = run.core.placed().iter().find(|old| old.entry == new.entry);
            let mut orientation = old.map(|old| old.orientation).unwrap_or_default();
            self.turn_to(new.entry).tap(Pick(new.entry));
            // Orientations 0 to 3 are unflipped, and 4 to 7 are flipped.
            if (orientation.index() < 4) != (new.orientation.index() < 4) {
                self.tap(BenchMessage::Flip);
                orientation = orientation.flipped();
            }
            while orientation != new.orientation {
                self.tap(BenchMessage::Rotate);
                orientation = orientation.rotated();
            }
            self.tap(new.at);
        }
        assert!(planned.iter().all(|new| self.run().core.placed().contains(new)));
        self.tap(RunMessage::GoOn);
        if self.find(RunMessage::LeaveRoom).is_some() {
            self.tap(RunMessage::LeaveRoom);
        }
    }

    fn most_damaging_swap(&self) -> Swap {
        let damage = |&swap: &Swap| self.fight().preview(&Command::Swap(swap)).unwrap().damage();
        self.fight().game().board().legal_swaps().max_by_key(damage).unwrap()
    }
}

fn play_a_whole_run(game: &mut Driver) {
    let rng = &mut seeded(1, 0);
    game.tap(Continue(Route::Expedition));
    game.look("lobby");
    game.tap(Text::GoDown);
    let mut looked_at = None;
    while !game.run().is_over() {
        let run = game.run();
        let turn = run.fight().map_or(0, |fight| fight.game().now().turn / 7);
        let here = (run.depth, run.path.len(), std::mem::discriminant(&run.stage), turn);
        // Look once at each stage of each room, and again every seven turns of a fight.
        if looked_at != Some(here) {
            looked_at = Some(here);
            let looks = game.script.iter().filter(|step| step.contains("look")).count();
            game.look(&format!("{looks:03}"));
        }
        game.follow_the_planner(rng);
    }
    game.look("end");
    let paid = game.profile().workshop.ledger.get("expedition/guardians").copied();
    assert!(game.run().depth > 0 && paid == Some(game.run().guardians_beaten()));
}

#[test]
fn tours_whole_runs() {
    record("run", Save::new(7), Language::ENGLISH, WIDE, play_a_whole_run);
    record("run", Save::new(8), Language::ALL[1], PHONE, play_a_whole_run);
    record("run", veteran(), Language::ENGLISH, SIDEWAYS, play_a_whole_run);
}

#[test]
fn tours_a_fight() {
    let is_wanted =
        |run: &Run| run.depth == 1 && run.fight().is_some_and(|fight| fight.battle().tools.len() == 2);
    everywhere("fight", save_with(at_first(is_wanted)), |game| {
        game.look("fight");
        let [from, to] = game.ends_of(game.most_damaging_swap());
        game.hold(from, to);
        game.look("held");
        game.release(to);
        for topic in [Topic::Intent, Topic::Enemy, Topic::Hero, Topic::LastMove] {
            game.tap(topic);
            game.look(&format!("{topic:?}"));
            game.tap(Close);
        }
        let relic = game.run().core.placed()[0].at;
        game.tap(Route::RunCore).tap(relic);
        game.look("core");
        game.tap(Back).tap(Text::More);
        game.look("more");
        game.tap(Route::RunMap).tap(ChooseRoom(5, 1));
        game.look("map");
        game.tap(Back).tap(Text::More).tap(Text::Abandon).tap(Confirm);
        game.look("ending");
        game.tap(Text::GoDownAgain).tap(LobbyMessage::Change(2)).tap(LobbyMessage::Change(4));
        game.look("lobby");
        game.tap(Text::GoDown);
        game.look("first");
    });
}

#[test]
fn tours_the_other_rooms() {
    let is_crowded = |run: &Run| run.depth == 1 && run.first_offer() + 4 == run.core.pieces.len();
    everywhere("packing", save_with(at_first(is_crowded)), |game| {
        game.tap(Pick(game.run().first_offer()));
        game.look("offer");
        game.tap(RunMessage::GoOn);
        game.tap(Keep(game.run().first_offer()));
        game.look("spares");
        game.tap(RunMessage::LeaveRoom);
        game.look("map");
    });
    everywhere("smithy", save_with(at_first(|run| run.stage == Stage::Smithy && run.depth == 1)), |game| {
        game.tap(Text::AddSockets);
        game.tap(game.run().core.room_to_grow(&[]).cells().next().unwrap());
        game.look("add");
        let cell =
            game.run().core.sockets.iter().find(|&cell| game.run().core.trimmed(cell).is_some()).unwrap();
        game.tap(Text::Trim).tap(cell);
        game.look("trim");
        game.tap(RunMessage::GoOn);
        assert_eq!(game.run().core.entry_on(cell), None);
    });
    everywhere("lock", save_with(at_first(|run| matches!(run.stage, Stage::Lock(_)))), |game| {
        game.look("lock");
        game.fill(&game.run().lock().unwrap().level.clone());
        game.look("open");
    });
    everywhere("duel", save_with(at_first(|run| matches!(run.stage, Stage::Duel(_)))), |game| {
        game.look("duel")
    });
}

#[test]
fn every_relic_and_enemy_fits_the_screen() {
    for size in [WIDE, SMALLEST, vec2(568.0, 320.0)] {
        for &language in Language::ALL {
            let open = |mut save: Save| {
                save.settings.language = Some(language);
                Driver::with_save(&save, size)
            };
            look_at_every_relic(open);
            look_at_every_foe(open);
            look_through_the_book(open);
        }
    }
}

fn look_at_every_relic(open: impl Fn(Save) -> Driver) {
    let start = Run::new(Setup::plain(1));
    for relics in Relic::all().chunks(6) {
        let mut run = Run { stage: Stage::Packing { offers: 4.min(relics.len()) }, ..start.clone() };
        run.core.pieces = relics.iter().map(Piece::of).collect();
        let mut game = open(save_with(run));
        for (entry, relic) in relics.iter().enumerate() {
            game.turn_to(entry).tap(Pick(entry)).look(&relic.id);
        }
    }
}

fn look_at_every_foe(open: impl Fn(Save) -> Driver) {
    for foe in Foe::all() {
        for step in 0..foe.cycle.len() + foe.second_cycle.len() {
            open(save_with(facing(foe, step, &[]))).look(&format!("{}-{step}", foe.id));
        }
    }
}

fn look_through_the_book(open: impl Fn(Save) -> Driver) {
    let mut save = Save { screen: Route::Book.id(), ..Save::new(1) };
    let ids = Relic::all().iter().map(|relic| &relic.id).chain(Foe::all().iter().map(|foe| &foe.id));
    save.profile.expedition.met.extend(ids.cloned());
    let mut game = open(save);
    let relics = Relic::all().iter().filter(|relic| relic.rarity.is_some()).count();
    for index in 0..relics + Foe::all().len() {
        if game.find(OpenEntry(index)).is_none() {
            game.tap(Turn(1)).look(&format!("book-{index}"));
        }
        if index >= relics {
            game.tap(OpenEntry(index)).look("entry");
            game.tap(Close);
        }
    }
}

#[test]
fn a_held_swap_can_be_dragged_back_and_keys_aim_before_they_swap() {
    let mut game = Driver::with_save(&save_with(at_first(|run| run.fight().is_some())), WIDE);
    let swap = game.most_damaging_swap();
    let damage =
        english_with(Text::DoDamage, &[&game.fight().preview(&Command::Swap(swap)).unwrap().damage()]);
    let [from, to] = game.ends_of(swap);
    game.hold(from, to);
    assert!(game.says(&damage) && game.run().swaps == 0);
    game.release(from);
    assert!(!game.says(&damage) && game.run().swaps == 0);
    game.choose(swap.from);
    game.key(Key::Arrow(swap.to - swap.from));
    assert!(game.says(&damage) && game.run().swaps == 0);
    game.key(Key::Enter);
    assert_eq!(game.run().swaps, 1);
}

#[test]
fn a_wrong_move_loses_a_duel_even_if_the_game_is_reloaded_at_once() {
    let run = at_first(|run| matches!(&run.stage, Stage::Duel(duel) if duel.tries == 1));
    let mut game = Driver::with_save(&save_with(run.clone()), WIDE);
    game.tap_now(game.cell(pos(0, 0)).center());
    game.reload();
    assert!(
        matches!(&game.run().stage, Stage::Duel(duel) if duel.tries_left() == 0 && !duel.attempt.is_solved())
    );
    game.tap(RunMessage::LeaveRoom);
    assert_eq!(*game.run(), Run { stage: Stage::Choosing, ..run });
}

#[test]
fn a_lock_jams_when_its_placements_are_spent() {
    let mut game = Driver::with_save(&save_with(at_first(|run| matches!(run.stage, Stage::Lock(_)))), WIDE);
    let lock = game.run().lock().unwrap().clone();
    let first = filling(&lock.level).unwrap()[0];
    game.place(first);
    for _ in 1..lock.picks {
        game.tap(Undo).tap(Pick(first.entry)).tap(first.at);
    }
    assert!(game.shows(Text::LockJams));
    assert_eq!(game.tap(RunMessage::LeaveRoom).run().stage, Stage::Choosing);
}

#[test]
fn a_code_gives_a_friend_the_same_run_for_no_pay() {
    let mut ended = Run::new(full_workshop(5));
    Bot::PLANNER.play_out(&mut ended);
    let mut game = Driver::with_save(&save_with(ended.clone()), WIDE);
    game.tap(Text::CopyCode);
    let Some(Effect::Copy(code)) = game.effects.pop() else { panic!("the code was not copied") };

    let mut friend = Driver::new(PHONE);
    friend.receive(format!("Beat this: {}!", code.to_lowercase()));
    friend.tap(Text::GoDown);
    assert_eq!(*friend.run(), Run { is_shared: true, ..Run::new(ended.setup) });
    friend.receive(&code[..code.len() - 1]);
    assert!(friend.shows(Text::BadRunCode));
}
