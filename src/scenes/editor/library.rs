//! The player's own puzzles, and the ways to bring one in.

use macroquad::math::{Rect, vec2};

use crate::logic::chips::{Cells, Level, Puzzle, Turns};
use crate::scenes::{Context, Effect, Route, Scene, pager};
use crate::text::Text;
use crate::ui::art::chips::thumbnail;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Look, Page, button};
use crate::ui::paged::{CardSize, Paged};
use crate::ui::theme::*;

const CARD: CardSize = CardSize { least: vec2(124.0, 110.0), growth: 1.3 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Puzzle),
    Turn(i32),
    New,
    Paste,
    PickFile,
}

#[derive(Default)]
pub struct Library {
    page: usize,
}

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

impl Library {
    fn layout(&self, context: &Context) -> (Paged, Rect) {
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);
        (Paged::new(body, puzzles(context).len(), CARD, self.page, false), toolbar)
    }
}

impl Scene for Library {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (puzzles, (paged, toolbar)) = (puzzles(context), self.layout(context));
        let mut page = Page::new(context.text(Text::MyPuzzles), context.text(Text::MakeAndShare));
        page.help = context.text(Text::EditorHelp).into();
        for (index, rect) in paged.cards() {
            let (puzzle, level) = puzzles[index];
            page.add(button(Action::Open(puzzle), name(level, context)).look(Look::Card).at(rect));
        }
        pager::numbered(&mut page, &paged, Action::Turn, context);
        if puzzles.is_empty() {
            page.status(
                context.text(Text::NoPuzzlesYet),
                context.viewport.body().limited(420.0, 120.0),
                BODY.coloured(QUIET),
            );
        }
        let mut buttons = vec![context.button(Action::Paste, Text::PasteCode)];
        if context.device.is_browser() {
            buttons.push(context.button(Action::PickFile, Text::OpenFile));
        }
        buttons.push(context.button(Action::New, Text::NewPuzzle).key('n').primary(true));
        page.row(buttons, toolbar);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Open(Puzzle::Own(id)) => context.go(Route::Editor(id)),
            Action::Open(puzzle) => context.go(Route::Chips(puzzle)),
            Action::Turn(step) => self.page = self.layout(context).0.turned(step),
            Action::New => {
                let own = &context.profile().chips.own;
                let mut names = (1..).map(|number: u32| context.format(Text::DefaultName, &[&number]));
                let name = names
                    .find(|name| own.iter().all(|puzzle| puzzle.level.name != *name))
                    .unwrap_or_default();
                context.edit_new_puzzle(Level {
                    name,
                    ..Level::new(Cells::default(), Turns::Rotate, Vec::new())
                });
            }
            Action::Paste => context.perform(Effect::Paste),
            Action::PickFile => context.perform(Effect::PickFile),
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::ChipsLevels);
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let Some((puzzle, level)) =
            puzzles(context).into_iter().find(|&(puzzle, _)| action == Action::Open(puzzle))
        else {
            return;
        };
        let (mut inside, is_own) = (rect.inset(10.0), matches!(puzzle, Puzzle::Own(_)));
        canvas.text(name(level, context), inside.cut_bottom(18.0), LABEL.sized(14.0));
        if !is_own {
            canvas.text(context.text(Text::SharedPuzzle), inside.cut_bottom(10.0), NOTE.sized(SMALLEST_TEXT));
        }
        thumbnail(canvas, level.board, inside, if is_own { BLUE } else { PURPLE });
    }
}

fn name<'a>(level: &'a Level, context: &Context) -> &'a str {
    if level.name.is_empty() { context.text(Text::Unnamed) } else { &level.name }
}
