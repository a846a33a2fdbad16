//! Tests of level files and share codes.

use super::*;
use crate::logic::document::Cause;
use crate::logic::grid::pos;

const FILE: &str = include_str!("../../../../tests/fixtures/level-v1.json");
const CODE: &str = include_str!("../../../../tests/fixtures/code-v1.txt");

fn fixture() -> Level {
    Level::from_file(FILE).unwrap()
}

#[test]
fn the_first_released_formats_open_whole() {
    let mut expected = Level {
        name: "Corner 角".into(),
        caps: Stats([20, 10, Stats::NO_CAP, 5]),
        ..level("###/###/###", Turns::Rotate, &["#@/.#", "###"])
    };
    expected.stock[0].count = 2;
    expected.stock[0].stats = Stats([4, 0, 0, 1]);
    assert_eq!(fixture(), expected);
    assert_eq!(Level::from_code(CODE), Ok(expected));
}

#[test]
fn files_and_codes_round_trip() {
    for seed in 0..500 {
        let name = ["", "a \"b\" \\ c\n", "芯片 🧩", "<script>{0}\u{1b}[31m"][seed as usize % 4];
        let level = Level { name: name.into(), ..random_level(seed) };
        assert_eq!(Level::from_code(&level.to_code()).as_ref(), Ok(&level));
        assert_eq!(Level::from_file(&level.to_file()).as_ref(), Ok(&level));
    }
}

#[test]
fn typed_files_read_as_the_clean_one() {
    let variants = [
        FILE.replace('\n', "\r\n"),
        FILE.replace("\"###\"]", "\"###\",]"),
        FILE.replace("turns", "Turns").replace("rotate", "ROTATE").replace("power", "Power"),
        FILE.replace("[\"###\", ", "[\"###..\", "),
    ];
    for text in &variants {
        assert_eq!(Level::from_file(text), Ok(fixture()));
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let problem = |from: &str, to: &str| Level::from_file(&FILE.replacen(from, to, 1)).unwrap_err();
    let misspelt = problem("\"count\"", "\"cuont\"");
    assert!(matches!(misspelt.cause(), Cause::UnknownKey(key, _) if key == "cuont"));
    assert_eq!(misspelt.place().map(|place| (place.line, place.column)), Some((8, 29)));
    assert_eq!(problem("\"###\"", &format!("\"{}\"", "#".repeat(33))).cause(), &Cause::BoardTooLarge(32));
    assert_eq!(problem("#@", &"#".repeat(16)).cause(), &Cause::ShapeTooLarge(16));
    assert_eq!(problem("\"count\": 2", "\"count\": 1000").cause(), &Cause::TooManyFragments(1000));
    assert_eq!(problem("#@", "@.").cause(), &Cause::ShapeInPieces);
    assert_eq!(problem("\"format\": 1", "\"format\": 3").cause(), &Cause::NewerFormat(3));
    assert_eq!(problem("{", &" ".repeat(1 << 20)).cause(), &Cause::FileTooLarge(1 << 20));
}

#[test]
fn a_code_survives_chat_programs() {
    let code = CODE.trim();
    let mut wrapped = String::new();
    for (index, letter) in code.chars().enumerate() {
        wrapped.push(letter);
        if index % 7 == 6 {
            wrapped.push('\n');
        }
    }
    let manglings = [
        code.to_lowercase(),
        wrapped,
        format!("“{code}”."),
        format!("https://example.org/gf1/#{code}"),
        format!("Try this: {code}. It is hard"),
    ];
    for text in &manglings {
        assert_eq!(Level::from_code(text), Ok(fixture()), "{text}");
    }
}

#[test]
fn a_cut_or_mistyped_code_is_never_another_puzzle() {
    let code = CODE.trim();
    for at in 0..code.len() {
        assert!(Level::from_code(&code[..at]).is_err());
        let replacements = ('0'..='9').chain('A'..='Z').map(String::from);
        let dropped = String::new();
        let doubled = code[at..=at].repeat(2);
        let typos = replacements.chain([dropped, doubled]);
        for typo in typos {
            let read = Level::from_code(&format!("{}{typo}{}", &code[..at], &code[at + 1..]));
            assert!(read.is_err() || read == Ok(fixture()));
        }
    }
    assert_eq!(Level::from_code(&code[..code.len() - 5]), Err(CodeError::Cut));
}

const CLUED_FILE: &str = include_str!("../../../../tests/fixtures/level-v2.json");

#[test]
fn the_second_formats_open_whole_and_only_what_needs_them_is_written_in_them() {
    let mut expected = level("###/###", Turns::Rotate, &["#@/.#", "@#/#."]);
    expected.stock[0].colour = Some(Enamel(0));
    expected.stock[1].colour = Some(Enamel(4));
    let edge = |x| Edge::between(pos(x, 0), pos(x + 1, 0)).unwrap();
    let clues =
        [Clue::Wall(edge(1)), Clue::Bond(edge(0)), Clue::Pin(pos(0, 0)), Clue::Tint(pos(2, 1), Enamel(4))];
    expected.clues = clues.into_iter().collect();
    assert_eq!(Level::from_file(CLUED_FILE).as_ref(), Ok(&expected));
    assert_eq!(
        Level::from_code(include_str!("../../../../tests/fixtures/code-v2.txt")).as_ref(),
        Ok(&expected)
    );
    assert!(expected.to_file().contains("\"format\": 2") && expected.to_code().starts_with("GF2"));
    assert!(fixture().to_file().contains("\"format\": 1") && fixture().to_code() == CODE.trim());
}

#[test]
fn typed_clues_read_as_the_clean_ones_or_are_named_with_their_place() {
    let read = |from: &str, to: &str| Level::from_file(&CLUED_FILE.replacen(from, to, 1));
    for (from, to) in
        [("1,0 2,0", " 2, 0  1, 0 "), ("1,0 2,0", "1，0 2，0"), ("\"pin\"", "\"PIN\""), ("blue", "Blue")]
    {
        assert_eq!(read(from, to), Level::from_file(CLUED_FILE));
    }
    let faults = [
        ("1,0 2,0", "2,0 3,0", Cause::NotASocket(3, 0)),
        ("1,0 2,0", "0,0 -1,0", Cause::NotASocket(-1, 0)),
        ("1,0 2,0", "1,0 2,1", Cause::NotNeighbours),
        ("1,0 2,0", "1,0 1,0", Cause::NotNeighbours),
        ("1,0 2,0", "1,0", Cause::NeedsSockets(2, "1,0".into())),
        ("\"pin\": \"0,0\"", "\"pin\": \"a1\"", Cause::NeedsSockets(1, "a1".into())),
        ("\"pin\": \"0,0\"", "\"pin\": \"0,0\", \"colour\": \"red\"", Cause::NeedsOneClue),
        ("\"2,1\", \"colour\": \"blue\"", "\"2,1\"", Cause::MissingKey("colour")),
    ];
    for (from, to, cause) in faults {
        let problem = read(from, to).unwrap_err();
        assert_eq!((problem.cause().clone(), problem.place().map(|place| place.line)), (cause, Some(5)));
    }
}
