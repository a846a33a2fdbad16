//! The daily forge, through its real screens.

use macroquad::math::Vec2Swizzles;

use super::expedition::plays::Manner;
use super::prelude::*;
use super::tours::{everywhere, record};
use crate::logic::commands::{Expedition, ExpeditionCommand, Forges, ForgesCommand, Venue};
use crate::logic::day::Day;
use crate::logic::expedition::{Command, Phase};
use crate::logic::forge::tests::{careful_command, careless_command, finish_bout, numbered, par_of};
use crate::logic::rng::seeded;
use crate::logic::today::Challenge;
use crate::save::tests::{Memory, veteran};
use crate::text::Language;

/// A save that shows the result of the first forge.
pub fn after_a_forge() -> Save {
    let forge = numbered(1);
    let mut save = Save { screen: Route::Forge(forge).id(), behind: Vec::new(), ..veteran() };
    save.profile.send(Forges, ForgesCommand::Play(par_of(forge)), forge.day()).unwrap();
    finish_bout(&mut save.profile, forge, 1, forge.day());
    save
}

/// A save for the start of each phase of the first fight, and of the first forge.
pub fn every_phase() -> Vec<(Venue, Save)> {
    let forge = numbered(1);
    let mut saves = Vec::new();
    for (venue, route) in [(Venue::FirstFight, Route::FirstFight), (Venue::Forge(forge), Route::Forge(forge))]
    {
        let mut save = Save { screen: route.id(), ..Save::new(7) };
        save.profile.send(Expedition, ExpeditionCommand::OpenFirstFight, forge.day()).unwrap();
        save.profile.send(Forges, ForgesCommand::Play(par_of(forge)), forge.day()).unwrap();
        for phase in Phase::ALL {
            while let Some(bout) = venue.bout(&save.profile).filter(|bout| bout.phase != phase) {
                let is_dug_out = bout.fight.battle.floor.covered().is_empty();
                let command = match bout.phase {
                    Phase::Digging if is_dug_out => Command::GoOn,
                    _ => careful_command(bout),
                };
                save.profile.send(venue, command, forge.day()).unwrap();
            }
            saves.push((venue, save.clone()));
        }
    }
    saves
}

fn at_forge(number: u32) -> Driver {
    let forge = numbered(number);
    let save = Save { screen: Route::Forge(forge).id(), ..Save::new(7) };
    Driver::on_date(forge.day(), Memory::holding(save.to_json()), WIDE)
}

/// Makes the bot's moves through the screen, until `phase` is over.
fn play_phase(game: &mut Driver, phase: Phase) {
    let manner = if game.has_only_keys { Manner::Choosing } else { Manner::Dragging };
    while game.bout().phase == phase && !game.bout().is_over() {
        let before = game.bout().clone();
        game.give(&careful_command(&before), manner);
        assert_ne!(*game.bout(), before, "a move had no effect at {}", game.viewport.size);
    }
}

fn play_the_first_forge(game: &mut Driver) {
    let forge = numbered(1);
    game.device.today = forge.day();
    game.settle();
    game.look("menu");
    game.tap(Route::Today).look("today");
    game.tap(PlayToday(Challenge::Forge)).look("briefing");
    game.tap(Text::Start);
    for (phase, name) in Phase::ALL.into_iter().zip(Phase::KEYWORDS) {
        game.reload();
        game.look(name);
        play_phase(game, phase);
    }
    game.look("result");
    let outcome = game.profile().today.outcome(forge.day(), Challenge::Forge).unwrap();
    assert_eq!((outcome.stars, outcome.metric), (3, Some(par_of(forge).damage())));
    game.tap(Back).look("done");
    assert_eq!(game.profile().today.on_time.streak(forge.day()), 1);
}

#[test]
fn the_bots_moves_score_the_par_on_every_screen() {
    let save = Save { screen: String::new(), ..veteran() };
    everywhere("forge", save.clone(), play_the_first_forge);
    record("forge-keys", save, Language::ENGLISH, WIDE, |game| {
        game.has_only_keys = true;
        play_the_first_forge(game);
    });
}

#[test]
fn every_rule_and_relic_fits_on_the_smallest_screen() {
    for number in 1..=22 {
        for size in [SMALLEST, SMALLEST.yx()] {
            for &language in Language::ALL {
                let mut game = at_forge(number);
                game.viewport.size = size;
                game.app.context.player.choose_language(language);
                game.settle();
                assert_eq!(game.flaws("briefing"), [""; 0]);
                game.tap(Text::Start);
                assert_eq!(game.flaws("dig"), [""; 0]);
            }
        }
    }
}

#[test]
fn the_days_summary_leaves_out_the_extras_that_were_not_played() {
    let save = Save { screen: Route::Today.id(), ..after_a_forge() };
    let mut game = Driver::on_date(numbered(1).day(), Memory::holding(save.to_json()), PHONE);
    game.settle();
    let text = game.tap(Text::CopyResult).copied();
    let results: Vec<&str> = text.lines().filter(|line| line.contains(['★', '☆'])).collect();
    let forge = game.app.context.words.challenge(Challenge::Forge);
    assert!(matches!(results[..], [only] if only.contains(forge)), "{text}");
}

#[test]
fn the_result_copies_as_a_few_lines_whose_link_opens_the_same_day() {
    let forge = numbered(1);
    let mut game = Driver::on_date(forge.day(), Memory::holding(after_a_forge().to_json()), PHONE);
    game.use_browser();
    game.settle();
    let text = game.tap(Text::CopyResult).copied();
    let lines: Vec<&str> = text.lines().collect();
    let [title, core @ .., score, link] = &lines[..] else { panic!("{text}") };

    assert!(title.contains(&english_with(Text::ForgeNumber, &[&1])));
    let bout = game.bout();
    assert_eq!(*score, english_with(Text::DamageAndPar, &[&bout.damage(), &par_of(forge).damage()]));
    assert_eq!(*link, "https://example.org/#forge=1");
    assert_eq!(core.iter().map(|row| row.chars().count()).collect::<Vec<_>>(), [4; 4]);
    for (y, row) in (0..).zip(core) {
        for (x, square) in (0..).zip(row.chars()) {
            assert_eq!(square == '⬛', bout.core.entry_on(pos(x, y)).is_none(), "{text}");
        }
    }

    let mut friend = Driver::on_date(Day(forge.day().0 + 30), Memory::default(), PHONE);
    friend.receive(text);
    assert_eq!(friend.route(), Route::Forge(forge));
}

#[test]
fn a_link_to_a_day_to_come_or_to_no_day_says_so() {
    let mut game = at_forge(1);
    for (link, message) in
        [("forge=3", Text::ForgeOpensOn), ("https://example.org/#forge=", Text::BadForgeLink)]
    {
        game.receive(link);
        assert!(game.shows(message), "{link}");
        game.tap(Close);
    }
}

#[test]
fn the_bot_is_seen_to_score_its_par_and_practice_leaves_the_result() {
    let forge = numbered(1);
    let mut game = Driver::on_date(forge.day(), Memory::holding(after_a_forge().to_json()), WIDE);
    let before = game.profile().today.outcomes.clone();
    game.tap(Text::WatchBot);
    assert_eq!((game.route(), game.bout().damage()), (Route::Forge(forge), par_of(forge).damage()));

    game.tap(Text::Practise);
    let rng = &mut seeded(2, 0);
    while !game.bout().is_over() {
        game.give(&careless_command(game.bout(), rng), Manner::Dragging);
    }
    assert!(game.shows_with(Text::NamedValue, &[&english(Text::Practice), &game.bout().damage()]));
    assert_eq!(game.profile().today.outcomes, before);
}

#[test]
fn watching_the_bot_asks_before_it_ends_a_practice() {
    let mut game = Driver::on_date(numbered(1).day(), Memory::holding(after_a_forge().to_json()), WIDE);
    game.tap(Text::Practise);
    game.give(&careful_command(game.bout()), Manner::Dragging);
    let practice = game.bout().clone();
    game.tap(Back).tap(Text::WatchBot);
    assert!(game.shows(Text::EndsPractice));
    game.tap(Text::Cancel).tap(Text::Practise);
    assert_eq!(*game.bout(), practice);
}

#[test]
fn a_reload_after_any_move_changes_nothing_even_past_midnight() {
    let forge = numbered(5);
    let [mut steady, mut reloaded] = [5, 5].map(at_forge);
    steady.tap(Text::Start);
    reloaded.tap(Text::Start).device.today = Day(forge.day().0 + 1);
    while !steady.bout().is_over() {
        let command = careful_command(steady.bout());
        steady.give(&command, Manner::Dragging);
        reloaded.give(&command, Manner::Dragging);
        reloaded.reload();
        assert_eq!(reloaded.bout(), steady.bout());
    }
    assert!(!reloaded.profile().today.outcome(forge.day(), Challenge::Forge).unwrap().is_late);
}
