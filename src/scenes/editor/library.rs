//! The player's own puzzles, and the ways to bring one in.

use macroquad::math::{Rect, Vec2, vec2};

use super::edit_new_puzzle;
use crate::logic::chips::{Cells, Level, Puzzle, Turns};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, Target};
use crate::text::{Text, Words};
use crate::ui::art::chips::thumbnail;
use crate::ui::geometry::Area;
use crate::ui::target::button;
use crate::ui::theme::*;

/// Cards are at least this large, and grow to fill a row.
const CARD: Vec2 = vec2(140.0, 124.0);

pub struct Library;

/// Shared puzzles that are under way, then the player's own, the newest first.
fn puzzles(context: &Context) -> Vec<(Puzzle, &Level)> {
    let progress = &context.profile().chips;
    let shared = progress
        .games
        .iter()
        .filter(|(puzzle, _)| matches!(puzzle, Puzzle::Shared(_)))
        .map(|(puzzle, game)| (*puzzle, &game.level));
    progress.own.iter().map(|own| (Puzzle::Own(own.id), &own.level)).chain(shared).rev().collect()
}

impl Scene for Library {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(words.get(Text::MyPuzzles), words.get(Text::MakeAndShare));
        page.help = words.get(Text::EditorHelp);
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);

        let columns = (((body.w + GAP) / (CARD.x + GAP)) as usize).max(1);
        let mut cards = Vec::new();
        for (index, (puzzle, level)) in puzzles(context).into_iter().enumerate() {
            let row = Rect { y: body.y + (index / columns) as f32 * (CARD.y + GAP), h: CARD.y, ..body };
            cards.push(card(puzzle, level, words).at(row.part(columns, 1, index % columns)));
        }
        if cards.is_empty() {
            page.status(words.get(Text::NoPuzzlesYet), body.limited(420.0, 120.0), BODY.coloured(QUIET));
        }
        page.scrolling(body, cards);

        let mut buttons = vec![words.button(Action::Paste, Text::PasteCode)];
        if context.device.is_browser() {
            buttons.push(words.button(Action::PickFile, Text::OpenFile));
        }
        buttons.push(words.button(Action::NewGame, Text::NewPuzzle).key('n').primary(true));
        page.row(buttons, toolbar);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Input::Chosen(Action::NewGame) = input else { return false };
        let own = &context.profile().chips.own;
        let mut names = (1..).map(|number: u32| context.words.format(Text::DefaultName, &[&number]));
        let name = names.find(|name| own.iter().all(|puzzle| puzzle.level.name != *name)).unwrap_or_default();
        edit_new_puzzle(Level { name, ..Level::new(Cells::default(), Turns::Rotate, Vec::new()) }, context);
        true
    }
}

fn card(puzzle: Puzzle, level: &Level, words: Words) -> Target {
    let name = if level.name.is_empty() { words.get(Text::Unnamed).into() } else { level.name.clone() };
    let board = level.board;
    let (route, note, colour) = match puzzle {
        Puzzle::Own(id) => (Route::Editor(id), None, BLUE),
        _ => (Route::Chips(puzzle), Some(words.get(Text::SharedPuzzle)), PURPLE),
    };
    button(Action::Open(route), name.clone()).picture(move |canvas, rect| {
        let mut inside = rect.inset(10.0);
        canvas.text(&name, inside.cut_bottom(18.0), LABEL.sized(14.0));
        if let Some(note) = note {
            canvas.text(note, inside.cut_bottom(10.0), NOTE.sized(SMALLEST_TEXT));
        }
        thumbnail(canvas, board, inside, colour);
    })
}
