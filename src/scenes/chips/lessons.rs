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

/// And those that bring in a move or a technique.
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

/// A clue is explained wherever it turns up, until its own level has been solved.
pub fn unlearnt_clue(level: &Level, context: &Context) -> Option<ClueKind> {
    let is_solved = |lesson: &str| context.profile().chips.records.contains_key(&format!("level/{lesson}"));
    let mut lessons = CLUE_LESSONS.into_iter().rev();
    lessons.find(|&(lesson, kind)| level.clues.has(kind) && !is_solved(lesson)).map(|(_, kind)| kind)
}

pub fn advice(puzzle: Puzzle, game: &Game, has_selection: bool, context: &Context) -> &'static str {
    let level = &game.level;
    let (id, chapter) =
        if let Puzzle::Campaign(stage) = puzzle { (stage.id, stage.chapter) } else { ("", "") };
    let own_clue = CLUE_LESSONS.iter().find(|&&(lesson, _)| lesson == id).map(|&(_, kind)| kind);
    let own_lesson = OTHER_LESSONS.iter().find(|&&(lesson, _)| lesson == id);
    let text = match (own_lesson, own_clue.or(unlearnt_clue(level, context)), level.turns) {
        _ if game.position().is_full() => Text::BoardFilled,
        (Some(&(_, text)), ..) => text,
        (_, Some(kind), _) => return context.words.rule(kind),
        _ if level.has_stats() => Text::TeachStats,
        _ if chapter == "twelve-classics" => Text::TeachClassic,
        (.., Turns::Fixed) if has_selection => Text::TeachPlace,
        (.., Turns::Fixed) if game.placed().is_empty() => Text::TeachSelect,
        (.., Turns::Fixed) => Text::TeachLift,
        _ if level.stock_area() > level.board.len() => Text::TeachSpares,
        (.., Turns::Rotate) => Text::MayRotate,
        (.., Turns::Flip) => Text::MayFlip,
    };
    context.words.get(text)
}
