//! Tests of the JSON parser, and of reading numbers.

use super::*;

/// The line, the column and the cause of the error in `text`.
fn failure(text: &str) -> (usize, usize, Cause) {
    let problem = parse(text).unwrap_err();
    let place = problem.place().unwrap();
    (place.line, place.column, problem.cause().clone())
}

#[test]
fn malformed_text_gets_its_place_and_cause() {
    assert_eq!(failure(r#"{"x":[1,2"#), (1, 10, Cause::EndsEarly));
    assert_eq!(failure(r#"{"x":}"#), (1, 6, Cause::NotAValue("}".into())));
    assert_eq!(failure("{\"a\": 1\r\n \"b\": 2}"), (2, 2, Cause::Expected(", }", '"')));
    assert_eq!(failure(r#"{"a": 1, "A": 2}"#), (1, 10, Cause::RepeatedKey("A".into())));
    assert_eq!(failure("[\"abc\n]"), (1, 2, Cause::UnclosedText));
    assert_eq!(failure("{} {}"), (1, 4, Cause::TextAfterEnd));
    assert_eq!(failure("[NaN]"), (1, 2, Cause::NotAValue("NaN".into())));
    assert_eq!(failure(r#""\ud800x""#).2, Cause::BadEscape);
    assert_eq!(failure(&"[".repeat(100_000)).2, Cause::TooDeep);
}

#[test]
fn escapes_are_read() {
    assert_eq!(parse(r#""\u82af\ud83d\ude00\n\"""#).unwrap().text(), Ok("芯😀\n\""));
}

#[test]
fn numbers_never_wrap_or_round() {
    for text in ["18446744073709551615", "4294967296", "-1", "1.5", "1e400", "\"1\""] {
        assert!(parse(text).unwrap().number(0..=u32::MAX).is_err(), "{text}");
    }
    assert_eq!(parse("2.0").unwrap().number(0..=9), Ok(2));
}

#[test]
fn utf16_without_its_mark_is_told_to_become_utf8() {
    assert_eq!(*parse("{\0}\0").unwrap_err().cause(), Cause::NotUnicode);
}
