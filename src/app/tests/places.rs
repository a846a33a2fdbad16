//! The maps, the finales and the scenery.

use macroquad::math::Vec2;

use super::prelude::*;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::gems::QUESTS;
use crate::save::tests::veteran;
use crate::scenes::Campaign;
use crate::text::Language;
use crate::ui::input::{Event, Key};

/// A save in which every level of Chips and of Quest has been cleared.
pub fn champion() -> Save {
    let mut save = veteran();
    for &stage in STAGES {
        save.profile.chips.stars.award(stage, 2);
    }
    for &stage in QUESTS {
        save.profile.gems.stars.award(stage, 2);
    }
    save.profile.pay_rewards();
    save
}

fn is_in_sight(game: &Driver, level: ChooseLevel) -> bool {
    let target = game.find(level).unwrap();
    target.view.visible_part(target.rect).is_some_and(|part| part.h > target.rect.h - 0.1)
}

#[test]
fn a_map_opens_at_the_players_place_and_comes_back_to_the_level_just_played() {
    for size in [WIDE, PHONE, SIDEWAYS, SMALLEST] {
        let mut game = Driver::at(Route::ChipsLevels, veteran(), size);
        let current = game.profile().chips.current_stage().unwrap();
        assert!(is_in_sight(&game, ChooseLevel(current)) && !is_in_sight(&game, ChooseLevel(STAGES[0])));
        game.viewport.size = Vec2::new(size.y, size.x);
        game.settle();
        assert!(is_in_sight(&game, ChooseLevel(current)));
        game.key(Key::Home);
        game.tap(ChooseLevel(STAGES[0])).tap(Back);
        assert!(is_in_sight(&game, ChooseLevel(STAGES[0])));
    }
}

#[test]
fn no_two_stops_overlap_and_the_keys_reach_the_last() {
    for size in [WIDE, PHONE, SIDEWAYS, SMALLEST, Vec2::new(568.0, 320.0), Vec2::new(768.0, 1024.0)] {
        let mut game = Driver::at(Route::ChipsLevels, champion(), size);
        let stops = game.targets().filter(|target| target.view.clip.is_some());
        let centres: Vec<Vec2> = stops.map(|target| target.rect.center()).collect();
        assert_eq!(centres.len(), STAGES.len() + 2);
        for (index, centre) in centres.iter().enumerate() {
            assert!(centres[..index].iter().all(|other| other.distance(*centre) > 100.0), "{size}");
        }
        for screen in 0..12 {
            game.key(if screen == 0 { Key::Home } else { Key::Page(1) });
            game.look(&format!("map-{screen:02}"));
        }
        game.choose(Route::Finale(Campaign::Stats));
        assert_eq!(game.route(), Route::Finale(Campaign::Stats));
    }
}

#[test]
fn the_level_that_completes_a_campaign_leads_to_its_finale_whichever_it_is() {
    let mut save = champion();
    save.profile.chips.stars.0.remove(STAGES[1].id);
    assert_eq!(Driver::at(Route::Finale(Campaign::Chips), save.clone(), PHONE).route(), Route::ChipsLevels);
    let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[1])), save, PHONE);
    game.solve_chips();
    game.tap(Text::Finale).reload();
    assert!(game.shows_with(Text::ChipsFarewell, &[&60]));
    game.tap(Text::Done).key(Key::Home);
    game.tap(ChooseLevel(STAGES[0])).solve_chips();
    assert!(game.find(Text::Finale).is_none() && game.find(Text::NextLevel).is_some());
}

#[test]
fn each_finale_fits_each_screen() {
    for size in [WIDE, PHONE, SIDEWAYS, SMALLEST, Vec2::new(568.0, 320.0)] {
        for campaign in Campaign::ALL {
            for &language in Language::ALL {
                let mut save = champion();
                save.settings.language = Some(language);
                let mut game = Driver::at(Route::Finale(campaign), save, size);
                assert_eq!(game.route(), Route::Finale(campaign));
                game.look(campaign.id());
            }
        }
    }
}

#[derive(PartialEq)]
struct Scenery {
    corners: Vec<Vec2>,
    is_drifting: bool,
}

#[test]
fn scenery_drifts_for_ten_seconds_after_the_last_input_and_then_rests() {
    let mut game = Driver::new(WIDE);
    game.send([Event::Move(game.pointer, Vec2::ONE)]);
    let mut picture_after = |seconds: f32| {
        game.wait(seconds);
        game.draw();
        Scenery { corners: game.canvas.corners_drawn(), is_drifting: game.app.is_drifting() }
    };
    let early = picture_after(1.0);
    let late = picture_after(8.5);
    let resting = picture_after(0.6);
    let later = picture_after(5.0);
    assert!(early.is_drifting && late.is_drifting && early.corners != late.corners);
    assert!(!resting.is_drifting && resting == later);
}
