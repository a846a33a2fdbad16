//! The fuzz targets. Each gives arbitrary bytes to a reader, which must not panic, and checks that whatever
//! the reader accepts survives being written and read again. docs/developing.md shows how to run them.

use gridforge::internals::logic::chips::{Level, Position};
use gridforge::internals::logic::expedition::bots::Bot;
use gridforge::internals::logic::expedition::{Run, Setup};
use gridforge::internals::logic::forge::tests::careful_command;
use gridforge::internals::logic::gems;
use gridforge::internals::logic::incoming::Incoming;
use gridforge::internals::logic::rng::{named_seed, seeded};
use gridforge::internals::logic::tictactoe::Transcript;
use gridforge::internals::save::Save;
use gridforge::internals::text::Words;

fn check_level(level: &Level) {
    assert_eq!(Level::from_code(&level.to_code()).as_ref(), Ok(level));
    assert_eq!(Level::from_file(&level.to_file()).as_ref(), Ok(level));
    // The answer does not matter. Asking for it must not panic.
    Position::empty(level).has_move();
}

/// Lets a bot take a few turns. A damaged run may refuse them, but must not panic.
fn play(bot: Bot, run: &mut Run, turns: u32) {
    let rng = &mut seeded(0, 0);
    for _ in 0..turns {
        for command in bot.next_commands(run, rng) {
            let _ = run.apply(command);
        }
    }
}

/// Reads the bytes as a level code. They are also wrapped with a good checksum, which a fuzzer would never
/// find by chance.
pub fn code(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), Level::sealed(bytes)] {
        if let Ok(level) = Level::from_code(&text) {
            check_level(&level);
        }
    }
}

/// Reads the bytes as the rest of each form of game record, and as the digits of a run's code with a good checksum.
pub fn game(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for tag in
        ["", "three=", "four=", "five=", "Piskvorky 15x15,\n", "(;GM[4]", "[Black \"\"]", "gomocalc.com/#/"]
    {
        if let Some(Ok(game)) = Transcript::read(&format!("{tag}{text}")) {
            assert_eq!(Transcript::read(&game.tagged()), Some(Ok(game)));
        }
    }
    for (prefix, length) in [("GX1", 11), ("GX2", 6)] {
        let digits: String = bytes.iter().take(length).map(|byte| format!("{byte:02X}")).collect();
        let checksum = named_seed(0, &digits) & 0xffff;
        if let Some(Ok(setup)) = Setup::from_code(&format!("{prefix}{digits}{checksum:04X}")) {
            assert_eq!(Setup::from_code(&setup.to_code()), Some(Ok(setup)));
            play(Bot::Random, &mut Run::new(setup), 6);
        }
    }
}

/// Reads the bytes as anything that a player can paste or drop, and as a Gems level file.
pub fn level(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match Incoming::of(&text) {
        Incoming::LevelFile(Ok(level)) | Incoming::Code(Ok(level)) => check_level(&level),
        Incoming::LevelFile(Err(problem)) => {
            assert!(!Words::english().problem(&problem).contains(char::is_control))
        }
        Incoming::Game(Ok(game)) => assert_eq!(Incoming::of(&game.tagged()), Incoming::Game(Ok(game))),
        Incoming::Run(Ok(setup)) => assert_eq!(Incoming::of(&setup.to_code()), Incoming::Run(Ok(setup))),
        Incoming::Forge(Some(forge)) => {
            assert_eq!(Incoming::of(&forge.to_code()), Incoming::Forge(Some(forge)));
            // A link to a day far ahead is answered with its date.
            assert!(!Words::english().date(forge.day()).is_empty());
        }
        Incoming::Run(Err(_)) | Incoming::Game(Err(_)) | Incoming::Code(Err(_)) => {}
        Incoming::Forge(None) | Incoming::Save => {}
    }
    let _ = gems::Level::from_file(&text);
}

/// Reads the bytes as a save, and plays a few moves in the games that it holds.
pub fn save(bytes: &[u8]) {
    let Ok(mut save) = Save::from_json(&String::from_utf8_lossy(bytes)) else { return };
    for (_, game) in &mut save.profile.gems.games {
        if let Some(swap) = gems::best_swap(game) {
            let _ = game.play(gems::Command::Swap(swap));
        }
    }
    if let Some(run) = &mut save.profile.expedition.run {
        play(Bot::Greedy, run, 4);
    }
    let forges = save.profile.today.forges.list.iter_mut().filter_map(|attempt| attempt.bout_mut());
    for bout in forges.chain(&mut save.profile.expedition.first_fight) {
        for _ in 0..3 {
            let _ = bout.apply(careful_command(bout));
        }
    }
    save.profile.pay_rewards();
    assert_eq!(Save::from_json(&save.to_json()), Ok(save));
}
