//! Checks that every language is complete, and that numbers and plurals are written correctly.

use std::collections::BTreeSet;

use super::*;
use crate::logic::chips::{STAGES, stage_level};
use crate::logic::expedition::fight::Enemy;
use crate::logic::expedition::{Act, Design, Foe, Relic, Room, RoomKind};
use crate::logic::gems::{Level, QUESTS};
use crate::platform::{LanguageFiles, language_files};
use crate::ui::font::{self, Face, Glyph, Letter};

fn translations() -> Vec<(Words, LanguageFiles)> {
    let load = |&language: &Language| {
        let files = language_files(language.tag()).unwrap();
        (Words::translated(language, files.strings, files.names), files)
    };
    assert!(Language::ALL.len() > 1);
    Language::ALL[1..].iter().map(load).collect()
}

#[test]
fn every_language_has_every_string_with_the_same_arguments() {
    let arguments =
        |text: &'static str| text.split('{').skip(1).map(|slot| &slot[..1]).collect::<BTreeSet<_>>();
    for (words, files) in translations() {
        assert_eq!(tsv::rows::<2>(files.strings).count(), ENGLISH.lines().count());
        for ([key, translated], english) in tsv::rows(files.strings).zip(ENGLISH.lines()) {
            assert!(!translated.is_empty(), "{} lacks {key}", words.language.tag());
            assert_eq!(arguments(english), arguments(translated), "{key}");
        }
    }
}

#[test]
fn a_translation_that_has_lost_a_row_is_not_used() {
    for (_, files) in translations() {
        let damaged = files.strings.replacen("\nSkip\t", "\nSkip", 1);
        assert_eq!(Translation::parse(&damaged, "").strings, Translation::parse("", "").strings);
    }
}

#[test]
fn every_language_has_all_that_the_page_says() {
    let keys = |language: &Language| {
        let table = std::fs::read_to_string(format!("assets/languages/{}/page.tsv", language.tag())).unwrap();
        tsv::rows(&table).map(|[key, _]| key.to_string()).collect::<Vec<_>>()
    };
    for language in Language::ALL {
        assert_eq!(keys(language), keys(&Language::ENGLISH));
    }
}

#[test]
fn every_level_chapter_relic_and_enemy_has_a_name_in_every_language() {
    let mut names: Vec<String> = STAGES.iter().map(|&stage| stage_level(stage).name).collect();
    names.extend(QUESTS.iter().map(|&stage| Level::of_stage(stage).name));
    names.extend(STAGES.iter().chain(QUESTS).map(|stage| Words::english().chapter_name(stage.chapter)));
    names.extend(Relic::all().iter().map(|relic| relic.name.into()));
    names.extend(Relic::all().iter().map(|relic| relic.sentence.into()));
    names.extend(Foe::all().iter().map(|foe| foe.name.into()));
    names.extend(Design::all().iter().map(|design| design.name.into()));
    for (_, files) in translations() {
        for name in &names {
            assert!(look_up(files.names, name).is_some(), "add {name} to names.tsv");
        }
    }
}

/// The index of each slot in a template.
fn slots(template: &str) -> BTreeSet<usize> {
    template.split('{').skip(1).map(|slot| slot[..1].parse().unwrap()).collect()
}

/// The words of every language, with its font loaded.
fn all_words() -> Vec<Words> {
    let load = |(words, files): (Words, LanguageFiles)| {
        font::add(words.language, files.font);
        words
    };
    [Words::english()].into_iter().chain(translations().into_iter().map(load)).collect()
}

fn assert_can_be_drawn(text: &str) {
    let is_known = |character| character == '\n' || Glyph::find(character, Face::Plain).is_some();
    assert!(!text.is_empty() && !text.contains(['{', '}']) && text.chars().all(is_known), "{text}");
}

#[test]
fn every_relics_sentence_has_an_amount_for_each_slot_in_every_language() {
    for words in all_words() {
        for relic in Relic::all() {
            let amounts: Vec<u32> = relic.rules.iter().filter_map(|rule| rule.effect.amount()).collect();
            let sentence = words.relic(relic);
            assert_eq!(slots(words.name(relic.sentence)), slots(relic.sentence), "{}", relic.id);
            for slot in slots(relic.sentence) {
                assert!(
                    amounts.get(slot).is_some_and(|amount| sentence.contains(&amount.to_string())),
                    "{sentence}"
                );
            }
            assert_can_be_drawn(&words.relic_line(relic));
        }
    }
}

/// A slot with no argument is left empty, so this finds one by the numbers that the text then lacks.
#[test]
fn every_act_is_told_with_its_amount_in_every_language() {
    let numbers = |text: &str| -> BTreeSet<u32> {
        text.split(|character: char| !character.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect()
    };
    for words in all_words() {
        for foe in Foe::all() {
            let enemy = Enemy::new(Room { kind: RoomKind::Fight, foe, relic: None }, &[]);
            let cycles = words.cycles(&enemy);
            assert_can_be_drawn(&cycles);
            for intent in foe.cycle.iter().chain(&foe.second_cycle) {
                // Marks are seen on the board, so their count is not told.
                let told = intent.acts.iter().filter(|act| !matches!(act, Act::Mark(_) | Act::Ward(_)));
                let mut amounts: BTreeSet<u32> = told.flat_map(|act| numbers(&format!("{act:?}"))).collect();
                amounts.insert(intent.swaps);
                assert!(
                    cycles.lines().any(|line| numbers(line).is_superset(&amounts)),
                    "{intent:?} in {cycles}"
                );

                for advice in intent.acts.iter().filter_map(|&act| words.act_advice(act, &enemy)) {
                    assert_can_be_drawn(&advice);
                }
            }
        }
    }
}

#[test]
fn the_fonts_have_every_character() {
    let mut shown: String = ENGLISH.lines().chain(["·×…□✓→"]).collect();
    shown.extend(Language::ALL.iter().map(|language| language.own_name()));
    assert!(shown.chars().all(|character| character == '\n' || font::is_built_in(character)));
    for (words, files) in translations() {
        font::add(words.language, files.font);
        shown.extend(tsv::rows(files.strings).chain(tsv::rows(files.names)).map(|[_, text]| text));
    }
    let is_missing = |&character: &char| {
        [Face::Plain, Face::Bold, Face::Display].iter().any(|&face| Glyph::find(character, face).is_none())
    };
    let missing: String = shown.replace('\n', "").chars().filter(is_missing).collect();
    assert_eq!(missing, "", "run assets/fonts/make_fonts.py");
    assert_eq!(Letter::of('\u{10fffd}', Face::Plain).glyph, Letter::of('□', Face::Plain).glyph);
}

#[test]
fn arguments_agree_in_number_and_stay_text() {
    let english = Words::english();
    assert_eq!([1, 2].map(|count| english.format(Text::HintsUsed, &[&count])), ["1 hint", "2 hints"]);
    assert_eq!(english.format(Text::NamedValue, &[&"{1}", &"x"]), "{1}: x");
    assert_eq!([0, 999, 1_005, 12_345_678].map(|n| english.number(n)), ["0", "999", "1,005", "12,345,678"]);
    let tags = ["zh_CN.UTF-8", "en-GB", "zhx", ""].map(|locale| Language::from_locale(locale).tag());
    assert_eq!(tags, ["zh-Hans", "en", "en", "en"]);
}

#[test]
fn plural_rules_pick_the_forms_of_russian_french_and_chinese() {
    let counts = [0, 1, 2, 5, 11, 12, 21, 24, 111];
    let forms = |rule| counts.map(|count| plural::form(rule, count));
    let russian = "n % 10 = 1 and n % 100 != 11; n % 10 = 2..4 and n % 100 != 12..14";
    assert_eq!(forms(russian), [2, 0, 1, 2, 2, 2, 0, 1, 2]);
    assert_eq!(forms("n = 0,1"), [0, 0, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(forms(""), [0; 9]);
}
