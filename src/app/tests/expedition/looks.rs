//! How an Expedition's screens look: the tours that tests/e2e repeats, and every screen, relic and enemy on
//! the smallest displays.

use macroquad::math::{Vec2, vec2};

use super::plays::Manner;
use super::runs::*;
use crate::app::tests::prelude::*;
use crate::app::tests::tours::everywhere;
use crate::logic::expedition::bargain::Bargain;
use crate::logic::expedition::fight::Move;
use crate::logic::expedition::{
    Command, Design, Foe, Kind, LANES, MAX_STRIKERS, RANKS, Record, Relic, Room, RoomKind, Run, STEPS, Setup,
    Stage, UNLOCKS,
};
use crate::text::Language;

fn any_swap(game: &Driver) -> Move {
    Move::Swap(game.fight().board.legal_swaps().next().unwrap())
}

fn strike_in_the_middle(striker: usize, game: &Driver) -> Move {
    Move::Strike { striker, pip: game.fight().battle.aim(striker, pos(3, 3)).unwrap() }
}

#[test]
fn tours_a_fight() {
    everywhere("fight", save_with(in_a_fight()), |game| {
        game.look("fight");
        let [from, to] = game.stroke_of(strike_in_the_middle(0, game), game.pointer).unwrap();
        game.hold(from, to);
        game.look("held");
        game.release(to);
        assert_eq!(game.fight().battle.strikes, 1);
        game.make_move(any_swap(game), Manner::Dragging);
        game.make_move(strike_in_the_middle(1, game), Manner::Choosing);
        assert_eq!((game.fight().battle.swaps, game.fight().battle.strikes), (1, 1));
        game.tap(Topic::Intent).look("intent");
        game.tap(Close).give(&Command::Abandon, Manner::Choosing);
        game.look("ending");
        game.tap(Text::GoDownAgain).tap(LobbyMessage::Change(2)).look("lobby");
        game.tap(Text::GoDown).look("first");
    });
}

#[test]
fn tours_a_haul() {
    everywhere("packing", save_with(at_a_haul()), |game| {
        let held = game.run().core.placed().len();
        game.place(first_fit(game.run(), held));
        game.look("haul");
        game.go_on();
        game.look("map");
        assert_eq!((&game.run().stage, game.run().core.pieces.len()), (&Stage::Choosing, held + 1));
    });
}

/// Looks at many screens at one size and in one language, and gathers their flaws.
struct Inspection {
    size: Vec2,
    language: Language,
    flaws: Vec<String>,
}

impl Inspection {
    /// Runs `inspect` in each language at each size, and then fails with every flaw that it found.
    fn of(sizes: &[Vec2], inspect: fn(&mut Inspection)) {
        let mut flaws = Vec::new();
        for &size in sizes {
            for &language in Language::ALL {
                let mut inspection = Inspection { size, language, flaws: Vec::new() };
                inspect(&mut inspection);
                flaws.append(&mut inspection.flaws);
            }
        }
        assert!(flaws.is_empty(), "{}", flaws.join("\n"));
    }

    fn open(&self, mut save: Save) -> Driver {
        save.settings.language = Some(self.language);
        Driver::with_save(&save, self.size)
    }

    fn look(&mut self, game: &mut Driver, name: &str) {
        game.shoot(name);
        for flaw in game.flaws(name) {
            // A flaw that many screens share is told only for the first of them.
            if !self.flaws.iter().any(|known| known.ends_with(&flaw[name.len()..])) {
                self.flaws.push(flaw);
            }
        }
    }

    /// Looks at the dialog that `wanted` opens, and closes it.
    fn look_into(&mut self, game: &mut Driver, wanted: impl Into<Wanted>, name: &str) {
        self.look(game.tap(wanted), name);
        assert!(game.has_dialog(), "{name}");
        game.tap(Close);
    }
}

const SIZES: [Vec2; 3] = [SMALLEST, vec2(568.0, 320.0), WIDE];

#[test]
fn every_screen_fits_with_four_strikers() {
    Inspection::of(&SIZES, |inspection| {
        for (name, run) in every_stage() {
            let game = &mut inspection.open(save_with(run));
            inspection.look(game, name);
            match name {
                "map" => look_at_the_rooms(inspection, game),
                "fight" => look_around_a_fight(inspection, game),
                "smithy" => look_at_the_jobs(inspection, game),
                "haul" => look_at_tempering(inspection, game),
                _ => {}
            }
            if ["digging", "haul", "smithy"].contains(&name) {
                game.press_go_on();
                inspection.look(game, &format!("leaving-{name}"));
            }
        }
        look_at_the_lobby(inspection);
    });
}

fn look_at_the_rooms(inspection: &mut Inspection, game: &mut Driver) {
    let rooms: Vec<ChooseRoom> = game.targets().filter_map(|target| target.action.message()).collect();
    assert!(rooms.len() > STEPS);
    for room @ ChooseRoom(step, lane) in rooms {
        inspection.look(game.tap(room), &format!("room-{step}-{lane}"));
    }
}

fn look_around_a_fight(inspection: &mut Inspection, game: &mut Driver) {
    assert!(game.find(TakeStriker(MAX_STRIKERS - 1)).is_some());
    game.make_move(any_swap(game), Manner::Dragging);
    inspection.look(game, "tally");
    let topics: Vec<Topic> = game.targets().filter_map(|target| target.action.message()).collect();
    for topic in topics {
        inspection.look_into(game, topic, &format!("{topic:?}"));
    }
    inspection.look_into(game, Action::Help, "help");
    inspection.look(game.tap(Text::More), "more");
    inspection.look(game.tap(Route::RunMap), "map-in-a-fight");
    let relic = game.run().core.placed()[0].at;
    inspection.look(game.tap(Route::RunCore).tap(relic), "core");
}

fn look_at_the_jobs(inspection: &mut Inspection, game: &mut Driver) {
    for job in [Job::Heal, Job::Socket, Job::Cut, Job::Relic] {
        inspection.look(game.tap(job), &format!("{job:?}"));
    }
    for ware in 1..game.run().wares().len() {
        inspection.look(game.tap(PickWare(ware)), &format!("ware-{ware}"));
    }
}

fn look_at_tempering(inspection: &mut Inspection, game: &mut Driver) {
    let on = game.run().core.placed()[0].at;
    let cell = game.run().core.room_to_temper(on).cells().next().unwrap();
    inspection.look(game.tap(Route::Temper), "temper");
    inspection.look(game.tap(TemperMessage::SpendAnother), "temper-spent");
    inspection.look(game.tap(on), "temper-relic");
    inspection.look(game.tap(cell), "temper-cell");
    game.tap(Text::Cancel);
}

fn look_at_the_lobby(inspection: &mut Inspection) {
    let newcomer = Save { screen: Route::Expedition.id(), ..Save::new(1) };
    inspection.look(&mut inspection.open(newcomer), "first-lobby");

    let ended = Run { stage: Stage::Ended { is_won: true }, ..well_armed() };
    let mut save = Save { screen: Route::Expedition.id(), ..save_with(ended) };
    earn_everything(&mut save);
    save.profile.expedition.records = every_stage().iter().map(|(_, run)| Record::of(run)).collect();
    for unlocks in [0, UNLOCKS] {
        let mut ending = Save { screen: Route::Run.id(), ..save.clone() };
        (ending.profile.expedition.unlocks, ending.profile.expedition.cores) = (unlocks, Default::default());
        inspection.look(&mut inspection.open(ending), &format!("news-{unlocks}"));
    }
    let game = &mut inspection.open(save);
    for turn in 0..RANKS {
        inspection.look(game, &format!("lobby-{turn}"));
        for choice in 0..3 {
            game.tap(LobbyMessage::Change(choice));
        }
    }
    inspection.look_into(game, Text::DailyRun, "daily");
    inspection.look(game.tap(Text::PastRuns), "past-runs");
    inspection.look_into(game, RecordMessage::Open(0), "record");
}

#[test]
fn every_relic_fits_in_a_haul_and_every_striker_in_a_fight() {
    Inspection::of(&SIZES, |inspection| {
        let all: Vec<&Relic> = Relic::all().iter().collect();
        let game = &mut inspection.open(save_with(with_haul(&all, holding(&[]))));
        for (entry, relic) in all.iter().enumerate() {
            inspection.look(game.turn_to(entry).tap(Pick(entry)), relic.id);
        }
        for strikers in relics_of(Kind::Striker).chunks(MAX_STRIKERS) {
            // A tap on a striker that is not ready gives its longest description.
            let game = &mut inspection.open(save_with(facing(&Foe::all()[0], holding(strikers))));
            for striker in 0..strikers.len() {
                let id = game.fight().battle.kit.laid_striker(striker).relic.id;
                inspection.look(game.tap(TakeStriker(striker)), &format!("striker-{id}"));
            }
        }
    });
}

#[test]
fn every_bargain_and_every_relic_on_the_map_or_for_sale_fits() {
    Inspection::of(&SIZES, |inspection| {
        let mut names = Vec::new();
        for seed in 0..20 {
            let run = Run { setup: Setup { seed, ..well_armed().setup }, ..well_armed() };
            let game =
                &mut inspection.open(save_with(Run { health: 25, ..in_a(RoomKind::Bargain, run.clone()) }));
            for (index, offer) in game.run().offers().into_iter().enumerate() {
                names.push(offer.bargain.name);
                inspection.look(game.tap(BargainChoice::Pick(index)), &format!("bargain-{seed}-{index}"));
            }
            look_at_the_jobs(inspection, &mut inspection.open(save_with(in_a(RoomKind::Smithy, run))));
        }
        assert!(Bargain::all().iter().all(|bargain| names.contains(&bargain.name)));

        let mut run = well_armed();
        for relics in Relic::all().chunks(STEPS * LANES) {
            for (place, relic) in run.map.rooms.iter_mut().flatten().zip(relics) {
                *place = Some(Room { kind: RoomKind::Elite, foe: &Foe::all()[0], relic: Some(relic) });
            }
            look_at_the_rooms(inspection, &mut inspection.open(save_with(run.clone())));
        }
    });
}

#[test]
fn every_announcement_of_every_enemy_fits() {
    Inspection::of(&SIZES, |inspection| {
        let armed = well_armed();
        for foe in Foe::all() {
            for (is_enraged, cycle) in [(false, &foe.cycle), (true, &foe.second_cycle)] {
                for step in 0..cycle.len() {
                    let mut run = facing(foe, armed.clone());
                    let battle = &mut fight_mut(&mut run).battle;
                    (battle.enemy.is_enraged, battle.enemy.step) = (is_enraged, step);
                    // A fight that is under way opens without dealing its gems again, which saves time here.
                    battle.swaps = 1;
                    let name = format!("{}-{}{step}", foe.id, if is_enraged { "enraged-" } else { "" });
                    inspection.look(&mut inspection.open(save_with(run)), &name);
                }
            }
        }
    });
}

#[test]
fn every_entry_of_the_book_fits() {
    Inspection::of(&SIZES, |inspection| {
        let ids = Relic::all().iter().map(|relic| relic.id).chain(Foe::all().iter().map(|foe| foe.id));
        let mut save = Save { screen: Route::Book.id(), ..Save::new(1) };
        save.profile.expedition.met = ids.clone().collect();
        let game = &mut inspection.open(save);
        for (index, id) in ids.chain(Design::all().iter().map(|design| design.id)).enumerate() {
            if game.find(OpenEntry(index)).is_none() {
                inspection.look(game.tap(Turn(1)), &format!("book-{index}"));
            }
            inspection.look_into(game, OpenEntry(index), &format!("entry-{id}"));
        }
    });
}

#[test]
fn cards_keep_their_names_on_a_narrow_phone() {
    Inspection::of(&[vec2(360.0, 640.0), SMALLEST], |inspection| {
        let all: Vec<&Relic> = Relic::all().iter().collect();
        let game = &mut inspection.open(save_with(with_haul(&all, holding(&[]))));
        for (entry, relic) in all.iter().enumerate() {
            game.turn_to(entry).draw();
            let name = game.app.context.words.name(relic.name);
            assert!(
                game.canvas.written.iter().any(|line| line.text == name),
                "{name} at {}",
                inspection.size
            );
        }
    });
}
