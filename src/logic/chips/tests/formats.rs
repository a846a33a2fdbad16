use super::*;
use crate::logic::document::Cause;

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
    variants.iter().for_each(|text| assert_eq!(Level::from_file(text), Ok(fixture())));
}

#[test]
fn faults_are_named_with_their_place() {
    let problem = |from: &str, to: &str| Level::from_file(&FILE.replacen(from, to, 1)).unwrap_err();
    let misspelt = problem("\"count\"", "\"cuont\"");
    assert!(matches!(misspelt.cause, Cause::UnknownKey(ref key, _) if key == "cuont"));
    assert_eq!(misspelt.place.map(|place| (place.line, place.column)), Some((8, 29)));
    assert_eq!(problem("\"###\"", &format!("\"{}\"", "#".repeat(33))).cause, Cause::BoardTooLarge(32));
    assert_eq!(problem("#@", &"#".repeat(16)).cause, Cause::ShapeTooLarge(16));
    assert_eq!(problem("\"count\": 2", "\"count\": 1000").cause, Cause::TooManyFragments(1000));
    assert_eq!(problem("#@", "@.").cause, Cause::ShapeInPieces);
    assert_eq!(problem("\"format\": 1", "\"format\": 2").cause, Cause::NewerFormat(2));
    assert_eq!(problem("{", &" ".repeat(1 << 20)).cause, Cause::FileTooLarge(1 << 20));
}

#[test]
fn a_code_survives_chat_programs() {
    let code = CODE.trim();
    let spaced: String = code
        .chars()
        .enumerate()
        .flat_map(|(index, c)| [c].into_iter().chain((index % 7 == 6).then_some('\n')))
        .collect();
    let manglings = [
        code.to_lowercase(),
        spaced,
        format!("“{code}”."),
        format!("https://example.org/gf1/#{code}"),
        format!("Try this: {code}. It is hard"),
    ];
    manglings.iter().for_each(|text| assert_eq!(Level::from_code(text), Ok(fixture()), "{text}"));
}

#[test]
fn a_cut_or_mistyped_code_is_never_another_puzzle() {
    let code = CODE.trim();
    for at in 0..code.len() {
        assert!(Level::from_code(&code[..at]).is_err());
        let typos =
            ('0'..='9').chain('A'..='Z').map(String::from).chain([String::new(), code[at..=at].repeat(2)]);
        for typo in typos {
            let read = Level::from_code(&format!("{}{typo}{}", &code[..at], &code[at + 1..]));
            assert!(read.is_err() || read == Ok(fixture()));
        }
    }
    assert_eq!(Level::from_code(&code[..code.len() - 5]), Err(CodeError::Cut));
}
