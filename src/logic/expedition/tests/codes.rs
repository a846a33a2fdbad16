//! Run codes.

use super::*;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/run-code-v1.txt");
/// What the digits DEADBEEF and 8374 at the start of that code stand for.
const SETUP: Setup =
    Setup { seed: 0xDEAD_BEEF, rank: 8, design: 3, tool: Some(Tool::ALL[4]), unlocks: UNLOCKS };

#[test]
fn every_choice_comes_back_from_its_code() {
    for rank in 1..=RANKS {
        for design in 0..Design::all().len() {
            for (index, seed) in
                [0, 1, 77, 4096, 65_535, 1 << 31, 0xDEAD_BEEF, u32::MAX].into_iter().enumerate()
            {
                let setup = Setup {
                    seed,
                    rank,
                    design,
                    tool: Tool::ALL.get(index + 1).copied(),
                    unlocks: index as u32 % (UNLOCKS + 1),
                };
                assert_eq!(Setup::from_code(&setup.to_code()), Some(Ok(setup)));
            }
        }
    }
}

#[test]
fn a_code_of_version_1_gives_the_same_seed_and_choices() {
    assert_eq!(Setup::from_code(VERSION_1), Some(Ok(SETUP)));
}

#[test]
fn a_code_is_found_in_a_message_in_either_case_and_with_letters_for_digits() {
    let setup = Setup::plain(0x10);
    let code = setup.to_code().to_lowercase().replace('0', "o").replace('1', "l");
    assert_eq!(Setup::from_code(&format!("试试 gx9, or {code}. Good luck!")), Some(Ok(setup)));
    assert_eq!(Setup::from_code("no code, not even GX or BIGX2"), None);
}

#[test]
fn a_code_that_is_mistyped_or_cut_short_is_refused() {
    for code in [&SETUP.to_code(), VERSION_1.trim()] {
        for (index, digit) in code.char_indices().skip("GX2".len()).filter(|&(_, digit)| digit != '-') {
            assert_eq!(Setup::from_code(&code[..index]), Some(Err(BadCode)));
            for wrong in "0123456789ABCDEFZ".chars().filter(|&wrong| wrong != digit) {
                let mistyped = format!("{}{wrong}{}", &code[..index], &code[index + 1..]);
                assert_eq!(Setup::from_code(&mistyped), Some(Err(BadCode)), "{mistyped}");
            }
        }
    }
}

#[test]
fn a_code_from_a_later_release_is_refused() {
    let later = [
        SETUP.to_code().replace("GX2", "GX3"),
        Setup { rank: RANKS + 1, ..SETUP }.to_code(),
        Setup { design: Design::all().len(), ..SETUP }.to_code(),
    ];
    for code in later {
        assert_eq!(Setup::from_code(&code), Some(Err(BadCode)), "{code}");
    }
}
