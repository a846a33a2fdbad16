//! The daily challenges, including what happens when the date jumps or midnight passes during a game.

use super::prelude::*;
use super::tours::{everywhere, record};
use crate::logic::chips::Puzzle;
use crate::logic::day::Day;
use crate::logic::profile::Profile;
use crate::logic::search::finish;
use crate::logic::tictactoe::{Board, Problem, Rules, right_move};
use crate::logic::today::{Challenge, problem_of};
use crate::save::tests::Memory;
use crate::save::tests::veteran;
use crate::text::Language;
use crate::ui::input::Key;

const CLOCK_AHEAD: &str = include_str!("../../../tests/fixtures/save-v1-clock-ahead.json");

const CHIPS: PlayToday = PlayToday(Challenge::Chips);
const GEMS: PlayToday = PlayToday(Challenge::Gems);
const FIVE: PlayToday = PlayToday(Challenge::Five);

fn problem_board(game: &Driver, day: Day) -> Board {
    let played = game.profile().today.attempts.get(&day).map_or(&[][..], |attempt| &attempt.moves);
    let start = Problem::numbered(problem_of(day)).unwrap().moves;
    Board::from_moves(Rules::FIVE, &[&start, played].concat()).unwrap()
}

fn solve_problem(game: &mut Driver, day: Day) {
    while game.profile().today.outcome(day, Challenge::Five).is_none() {
        if game.find(Text::TryAgain).is_some() {
            game.tap(Text::TryAgain);
        }
        let board = problem_board(game, day);
        game.put_stone(finish(async |meter| right_move(meter, &board).await).unwrap());
    }
}

fn play_gems(game: &mut Driver) {
    while game.gems().ending().is_none() {
        game.swipe_best();
    }
}

/// Sets the date to `day`, and solves that day's Chips puzzle unless it is solved already.
fn solve_on(game: &mut Driver, day: u32) {
    game.device.today = Day(day);
    game.send([]);
    game.tap(CHIPS);
    if !game.chips().solved {
        game.solve_chips();
    }
    game.tap(Back);
}

#[test]
fn each_day_pays_once_whatever_the_clock_did_before() {
    let mut game = Driver::at(Route::Today, Save::new(7), WIDE);
    let paid = [20_000, 20_365, 20_001, 20_001, 20_365, 20_002].map(|day| {
        solve_on(&mut game, day);
        game.reload();
        game.profile().workshop.stock.len()
    });
    assert_eq!(paid, [1, 2, 3, 3, 3, 4]);
    assert_eq!(game.profile().today.on_time.streak(Day(20_003)), 3);
}

#[test]
fn a_save_from_a_clock_that_ran_ahead_heals() {
    let mut game = Driver::on(Memory::holding(CLOCK_AHEAD), WIDE);
    game.key(Key::Character('y'));
    assert!(game.profile().workshop.stock.len() == 1 && game.shows_with(Text::Streak, &[&1]));

    let solved_in_vain = CLOCK_AHEAD
        .replace(r#""current": 4"#, r#""current": 5"#)
        .replace(r#""solved": false"#, r#""solved": true"#);
    let mut game = Driver::on(Memory::holding(solved_in_vain), WIDE);
    game.reload();
    assert_eq!((game.profile().workshop.stock.len(), game.profile().today.days_earned), (1, 32));
}

#[test]
fn past_midnight_the_page_offers_the_new_day() {
    let mut game = Driver::at(Route::Today, Save::new(7), WIDE);
    solve_on(&mut game, 20_000);
    let is_ticked =
        |game: &Driver| game.find(CHIPS).unwrap().label.contains(&english_with(Text::StarCount, &[&3]));
    assert!(is_ticked(&game));
    game.device.today = Day(20_001);
    game.tap(CHIPS);
    assert_eq!(game.route(), Route::Chips(Puzzle::Daily(Day(20_001))));
    game.tap(Back);
    assert!(!is_ticked(&game));
}

#[test]
fn a_result_stands_and_one_that_comes_after_midnight_has_its_streak() {
    let mut game = Driver::at(Route::Today, Save::new(7), WIDE);
    game.tap(CHIPS);
    game.device.today = Day(TODAY.0 + 1);
    game.solve_chips();
    game.key(Key::Escape);
    game.tap(Undo).tap(Hint).tap(Hint).tap(Redo);
    let outcome = game.profile().today.outcome(TODAY, Challenge::Chips).unwrap();
    assert!(outcome.stars == 3 && !outcome.is_late && game.shows(Text::FirstStands));
    assert_eq!(game.profile().today.on_time.streak(TODAY), 1);
}

#[test]
fn a_game_reloaded_after_midnight_keeps_the_streak() {
    let save = Memory::holding(include_str!("../../../tests/cases/saves/midnight.json"));
    let mut game = Driver::on_date(Day(20_817), save, WIDE);
    game.reload();
    assert!(game.shows(Text::OnTime));
    game.swipe_best();
    assert_eq!(game.profile().today.on_time.count(), 31);
}

#[test]
fn flying_west_makes_no_game_late() {
    let save = Memory::holding(include_str!("../../../tests/cases/saves/flew-west.json"));
    let mut game = Driver::on_date(Day(20_858), save, WIDE);
    assert!(game.shows(Text::OnTime) && !game.shows(Text::Late));
    play_gems(&mut game);
    assert!(!game.profile().today.outcome(Day(20_859), Challenge::Gems).unwrap().is_late);
}

#[test]
fn looking_at_earlier_days_stores_nothing_and_playing_them_drops_nothing() {
    let today = Day(20_816);
    let save = Memory::holding(include_str!("../../../tests/cases/saves/today-half-played.json"));
    let mut game = Driver::on_date(today, save, WIDE);
    let visit = |game: &mut Driver, route: Route, play: fn(&mut Driver)| {
        game.app.context.stack.open(route);
        game.settle();
        play(game);
        game.tap(Back);
    };
    let earlier_days = (1..=9).map(|days| Day(today.0 - days));
    let before = game.profile().clone();
    for day in earlier_days.clone() {
        for route in [Route::Chips(Puzzle::Daily(day)), Route::Gems(daily::on(day)), Route::DailyProblem(day)]
        {
            visit(&mut game, route, Driver::reload);
        }
    }
    assert_eq!(*game.profile(), Profile { seed: game.profile().seed, ..before.clone() });

    for day in earlier_days {
        visit(&mut game, Route::Gems(daily::on(day)), Driver::swipe_best);
        visit(&mut game, Route::Chips(Puzzle::Daily(day)), |game| {
            game.tap(Hint).tap(Hint);
        });
    }
    assert_eq!(game.profile().chips.games[..before.chips.games.len()], before.chips.games);
    assert_eq!(game.profile().gems.games[..before.gems.games.len()], before.gems.games);
    assert_eq!(game.profile().gems.games.len(), before.gems.games.len() + 9);
}

/// A Monday, whose problem is the shortest.
const MONDAY: Day = Day(20_003);

#[test]
fn all_three_are_played_in_a_row_and_shared_with_nothing_given_away() {
    let mut game = Driver::with_save(&veteran(), WIDE);
    game.device.today = MONDAY;
    let owned = game.profile().workshop.stock.len();
    game.tap(CHIPS).solve_chips();
    game.tap(Route::Gems(daily::on(MONDAY)));
    assert!([Hint, Undo, Text::Restart.into()].into_iter().all(|aid| game.find(aid).is_none()));
    game.swipe_best();
    game.reload();
    play_gems(&mut game);
    game.tap(Route::DailyProblem(MONDAY)).put_stone(pos(0, 0)).reload();
    solve_problem(&mut game, MONDAY);
    game.tap(Text::CopyResult);

    let text = game.copied();
    let words = game.app.context.words;
    let time =
        words.duration(game.profile().today.outcome(MONDAY, Challenge::Chips).unwrap().metric.unwrap());
    let gems = game.profile().today.outcome(MONDAY, Challenge::Gems).unwrap();
    let stars = ["★☆☆", "★★☆", "★★★"][gems.stars as usize - 1];
    let score = words.number(gems.metric.unwrap());
    let expected = [
        format!("Gridforge · {}", words.date(MONDAY)),
        format!("★★★ {} · {time}", english(Text::Chips)),
        format!("{stars} {} · {}", english(Text::Gems), english_with(Text::FinalScore, &[&score])),
        format!("★★☆ {} · {}", english(Text::FiveInARow), english_with(Text::Slips, &[&1])),
        english_with(Text::Streak, &[&1]),
    ]
    .join("\n");
    assert_eq!((text, game.profile().workshop.stock.len()), (expected, owned + 2));
}

#[test]
fn a_second_game_of_gems_leaves_the_first_result() {
    let mut game = Driver::at(Route::Today, Save::new(7), WIDE);
    game.tap(GEMS);
    while game.gems().ending().is_none() {
        let [from, to] = game.ends_of(game.gems().board().legal_swaps().next().unwrap());
        game.drag(from, to);
    }
    let first = game.profile().today.clone();
    game.tap(Text::Done).tap(GEMS);
    play_gems(&mut game);
    assert!(game.shows(Text::FirstStands) && game.profile().today == first);
}

#[test]
fn a_hint_costs_one_star_however_often_it_is_asked_for() {
    let mut game = Driver::at(Route::Today, Save::new(7), WIDE);
    game.tap(FIVE).tap(Hint).reload();
    game.key(Key::Character('h'));
    assert!(game.shows(Text::PlayTheStar));
    assert_eq!(game.profile().today.attempts.get(&TODAY).unwrap().slips, 1);
}

fn visit_the_calendar(game: &mut Driver) {
    game.look("menu");
    game.tap(Route::Today).look("today");
    game.tap(GEMS).swipe_best();
    game.look("gems");
    game.tap(Back).tap(Route::Calendar).look("calendar");
    // Monday 30 September.
    let day = Day(TODAY.0 - 4);
    game.tap(Text::EarlierMonth).look("month");
    game.tap(pos(0, 5)).look("day");
    game.tap(Route::DailyProblem(day)).look("problem");
    solve_problem(game, day);
    game.look("solved");
    game.tap(Text::Done).look("late");
    game.tap(Back).look("marked");
    assert!(game.profile().today.outcome(day, Challenge::Five).unwrap().is_late);
}

#[test]
fn tours_of_today_play_an_earlier_day_from_the_calendar() {
    let save = Save { screen: String::new(), ..veteran() };
    everywhere("today", save.clone(), visit_the_calendar);
    record("today-keys", save, Language::ENGLISH, WIDE, |game| {
        game.has_only_keys = true;
        visit_the_calendar(game);
        let result = [
            english_with(Text::StarCount, &[&3]),
            english_with(Text::Slips, &[&0]),
            english(Text::Late).into(),
        ];
        assert!(game.says(&game.app.context.words.date(Day(TODAY.0 - 4))));
        assert!(game.shows_with(Text::NamedValue, &[&english(Text::FiveInARow), &result.join(" · ")]));
    });
}

#[test]
fn a_hint_with_no_reason_to_give_shows_the_placement_at_once() {
    let mut game = Driver::at(Route::Chips(Puzzle::Daily(Day(20_816))), Save::new(7), WIDE);
    game.tap(Hint).tap(Hint);
    assert!(game.shows(Text::HintWhere) && game.chips().hints == 1);
}
