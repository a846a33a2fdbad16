use std::collections::BTreeSet;

use super::*;
use crate::logic::chips::{STAGES, stage_level};
use crate::logic::gems::{QUESTS, Quest};
use crate::ui::font::Glyph;

#[test]
fn both_languages_have_every_string_with_the_same_arguments() {
    let arguments =
        |text: &'static str| text.split('{').skip(1).map(|slot| &slot[..1]).collect::<BTreeSet<_>>();
    for [english, chinese] in STRINGS {
        assert!(!english.is_empty() && !chinese.is_empty() && english != chinese, "{english}");
        assert_eq!(arguments(english), arguments(chinese), "{english}");
    }
}

#[test]
fn every_level_and_chapter_has_a_chinese_name() {
    let names = STAGES
        .iter()
        .map(|&stage| stage_level(stage).name)
        .chain(QUESTS.iter().map(|&stage| Quest::of_stage(stage).name));
    names.for_each(|name| assert!(!Language::Chinese.name(&name).is_ascii(), "add {name} to names.tsv"));
    STAGES.iter().chain(QUESTS).for_each(|stage| {
        assert!(!Language::Chinese.chapter_name(stage.chapter).is_ascii(), "{}", stage.chapter)
    });
}

#[test]
fn the_fonts_have_every_character() {
    let shown = STRINGS
        .iter()
        .flatten()
        .chain([&NAMES, &"·×…□✓"])
        .flat_map(|text| text.chars())
        .filter(|character| !character.is_control());
    let missing: String = shown
        .filter(|&character| [false, true].iter().any(|&bold| Glyph::find(character, bold).is_none()))
        .collect();
    assert_eq!(missing, "", "run assets/fonts/make_fonts.py");
    assert_eq!(Glyph::of('🧩', false), Glyph::of('□', false));
}

#[test]
fn arguments_agree_in_number_and_stay_text() {
    let english = Language::English;
    assert_eq!([1, 2].map(|count| english.format(Text::HintsUsed, &[&count])), ["1 hint", "2 hints"]);
    assert_eq!(english.format(Text::NamedValue, &[&"{1}", &"x"]), "{1}: x");
    assert_eq!([0, 999, 1_005, 12_345_678].map(grouped), ["0", "999", "1,005", "12,345,678"]);
    assert_eq!(
        ["zh_CN.UTF-8", "en-GB", ""].map(Language::from_locale),
        [Language::Chinese, english, english]
    );
}
