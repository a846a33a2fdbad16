//! What must hold for any bytes given to a reader. See docs/architecture.md for how to run it.

use gridforge::internals::logic::chips::{Level, Position};
use gridforge::internals::logic::expedition::{Run, Setup};
use gridforge::internals::logic::incoming::Incoming;
use gridforge::internals::logic::tictactoe::Transcript;
use gridforge::internals::save::Save;
use gridforge::internals::{logic, text};

fn check_level(level: &Level) {
    assert_eq!(Level::from_code(&level.to_code()).as_ref(), Ok(level));
    assert_eq!(Level::from_file(&level.to_file()).as_ref(), Ok(level));
    Position::empty(level).has_move();
}

/// The bytes as text, and also sealed with a good checksum, which no fuzzer would hit upon.
pub fn code(bytes: &[u8]) {
    let texts = [String::from_utf8_lossy(bytes).into_owned(), Level::sealed(bytes)];
    texts.iter().flat_map(|text| Level::from_code(text)).for_each(|level| check_level(&level));
}

/// The bytes as a move string on each board, and as the digits of a run's code with a good checksum.
pub fn game(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for tag in ["", "three=", "four=", "five="] {
        if let Some(Ok(game)) = Transcript::read(&format!("{tag}{text}")) {
            assert_eq!(Transcript::read(&game.tagged()), Some(Ok(game)));
        }
    }
    let digits: String = bytes.iter().take(11).map(|byte| format!("{byte:02X}")).collect();
    let check = logic::rng::named_seed(0, &digits) & 0xffff;
    if let Some(Ok(setup)) = Setup::from_code(&format!("GX1{digits}{check:04X}")) {
        assert_eq!(Setup::from_code(&setup.to_code()), Some(Ok(setup)));
        let mut run = Run::new(setup);
        let rng = &mut logic::rng::seeded(0, 0);
        (0..6).for_each(|_| _ = logic::expedition::bots::Bot::Random.step(&mut run, rng));
    }
}

pub fn level(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match Incoming::of(&text) {
        Incoming::LevelFile(Ok(level)) | Incoming::Code(Ok(level)) => check_level(&level),
        Incoming::LevelFile(Err(problem)) => {
            assert!(!text::Words::english().problem(&problem).contains(char::is_control))
        }
        Incoming::Game(Ok(game)) => assert_eq!(Incoming::of(&game.tagged()), Incoming::Game(Ok(game))),
        Incoming::Run(Ok(setup)) => assert_eq!(Incoming::of(&setup.to_code()), Incoming::Run(Ok(setup))),
        Incoming::Run(Err(_)) | Incoming::Game(Err(_)) | Incoming::Code(Err(_)) | Incoming::Save => {}
    }
    logic::gems::Level::from_file(&text).ok();
}

pub fn save(bytes: &[u8]) {
    let Ok(mut save) = Save::from_json(&String::from_utf8_lossy(bytes)) else { return };
    for (_, game) in &mut save.profile.gems.games {
        logic::gems::best_swap(game).map(|swap| game.play(logic::gems::Command::Swap(swap)));
    }
    if let Some(run) = &mut save.profile.expedition.run {
        let rng = &mut logic::rng::seeded(0, 0);
        (0..4).for_each(|_| _ = logic::expedition::bots::Bot::Greedy.step(run, rng));
    }
    save.profile.pay_rewards();
    assert_eq!(Save::from_json(&save.to_json()), Ok(save));
}
