//! The line that teaches what is new in a level.

use crate::logic::chips::{ClueKind, Game, Level, Puzzle, Turns};
use crate::scenes::Context;
use crate::text::Text;

/// The levels that were made to show one clue each.
const CLUE_LESSONS: [(&str, ClueKind); 4] = [
    ("mug", ClueKind::Wall),
    ("cottage", ClueKind::Bond),
    ("pebble", ClueKind::Pin),
    ("cloud", ClueKind::Tint),
];

/// The levels that introduce a move or a technique.
const OTHER_LESSONS: [(&str, Text); 10] = [
    ("step", Text::TeachOnlyFit),
    ("tent", Text::TeachOnlyPlace),
    ("boot", Text::TeachRotate),
    ("sock", Text::TeachPocket),
    ("flag", Text::TeachFlip),
    ("bowl", Text::TeachTogether),
    ("arrow", Text::TeachPencilExists),
    ("shield", Text::TeachReserved),
    ("mitten", Text::TeachStranded),
    ("padlock", Text::TeachCrowded),
];

/// The most advanced kind of clue in `level` whose own lesson has not been solved yet. Until then, a clue is
/// explained wherever it appears.
pub fn unlearnt_clue(level: &Level, context: &Context) -> Option<ClueKind> {
    let is_solved = |lesson: &str| context.profile().chips.records.contains_key(&format!("level/{lesson}"));
    let mut lessons = CLUE_LESSONS.into_iter().rev();
    lessons.find(|&(lesson, kind)| level.clues.has(kind) && !is_solved(lesson)).map(|(_, kind)| kind)
}

/// The line under the board. It is the first that applies of: the level's own lesson, the rule of a clue, and
/// general advice.
pub fn advice(puzzle: Puzzle, game: &Game, has_selection: bool, context: &Context) -> &'static str {
    let words = context.words;
    if game.position().is_full() {
        return words.get(Text::BoardFilled);
    }
    if let Puzzle::Campaign(stage) = puzzle {
        if let Some(&(_, text)) = OTHER_LESSONS.iter().find(|&&(id, _)| id == stage.id) {
            return words.get(text);
        }
        if let Some(&(_, kind)) = CLUE_LESSONS.iter().find(|&&(id, _)| id == stage.id) {
            return words.rule(kind);
        }
    }
    match unlearnt_clue(&game.level, context) {
        Some(kind) => words.rule(kind),
        None => words.get(general_advice(puzzle, game, has_selection)),
    }
}

fn general_advice(puzzle: Puzzle, game: &Game, has_selection: bool) -> Text {
    let level = &game.level;
    if level.has_stats() {
        return Text::TeachStats;
    }
    if matches!(puzzle, Puzzle::Campaign(stage) if stage.chapter == "twelve-classics") {
        return Text::TeachClassic;
    }
    match level.turns {
        Turns::Fixed if has_selection => Text::TeachPlace,
        Turns::Fixed if game.placed().is_empty() => Text::TeachSelect,
        Turns::Fixed => Text::TeachLift,
        _ if level.stock_area() > level.board.len() => Text::TeachSpares,
        Turns::Rotate => Text::MayRotate,
        Turns::Flip => Text::MayFlip,
    }
}
