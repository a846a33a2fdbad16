//! The My puzzles screen, which lists the player's own and shared puzzles, and can create, paste or open
//! another.

use macroquad::math::{Rect, Vec2, vec2};

use super::edit_new_puzzle;
use crate::logic::chips::{Cells, Game, Level, Puzzle, Turns};
use crate::logic::commands::PuzzleCommand;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, Target};
use crate::text::{Text, Words};
use crate::ui::art::chips::thumbnail;
use crate::ui::geometry::Area;
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    NewPuzzle,
    /// Deletes the least needed shared puzzle, to make room for the one that is waiting.
    MakeRoom,
}

impl SceneMessage for Message {}

#[derive(Clone, Copy, Debug, PartialEq)]
struct MakeRoomPrompt;

impl SceneMessage for MakeRoomPrompt {}

/// A puzzle from outside, for which there may be no room.
#[derive(Clone, Debug, PartialEq)]
pub struct ReceivedPuzzle(pub Level);

impl SceneMessage for ReceivedPuzzle {}

/// Cards are at least this large, and grow to fill a row.
const CARD: Vec2 = vec2(140.0, 124.0);

#[derive(Default)]
pub struct Library {
    /// A received puzzle for which there is no room yet.
    waiting: Option<Level>,
}

/// A card for each puzzle. Shared puzzles come before the player's own, and each group has its newest first.
fn cards(context: &Context) -> Vec<Target> {
    let progress = &context.profile().chips;
    let own = progress.own.iter().map(|own| card(Route::Editor(own.id), &own.level, None, context.words));
    let shared = progress.shared().map(|(puzzle, game)| {
        let note = if game.solved { Text::Solved } else { Text::SharedPuzzle };
        card(Route::Chips(*puzzle), &game.level, Some(note), context.words)
    });
    let mut cards: Vec<Target> = own.chain(shared).collect();
    cards.reverse();
    cards
}

/// The shared puzzle that would be missed least: a solved one if possible, and preferably one not under way.
fn least_needed(context: &Context) -> Option<&(Puzzle, Game)> {
    context.profile().chips.shared().min_by_key(|(_, game)| (!game.solved, game.is_under_way()))
}

impl Library {
    /// Plays a puzzle that has come from outside. If there is no room to keep it, offers to make room.
    fn receive(&mut self, level: Level, context: &mut Context) {
        if !play_shared(&level, context) {
            self.waiting = Some(level);
            context.stack.show(MakeRoomPrompt);
        }
    }
}

/// Stores `level` as a shared puzzle and opens it. Returns false, and does nothing, if there is no room for it.
pub fn play_shared(level: &Level, context: &mut Context) -> bool {
    if !context.profile().chips.has_room_to_receive(level) {
        return false;
    }
    let puzzle = Puzzle::shared(level);
    context.player.send(puzzle, PuzzleCommand::OpenWith(Box::new(level.clone()))).ok();
    // If another shared puzzle is on screen, this one takes its place there. The other stays in My puzzles.
    match context.stack.top_route() {
        Route::Chips(Puzzle::Shared(_)) => context.stack.switch(Route::Chips(puzzle)),
        _ => context.stack.open(Route::Chips(puzzle)),
    }
    true
}

impl Scene for Library {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(words.get(Text::MyPuzzles), words.get(Text::MakeAndShare));
        page.place = Place::LAGOON;
        page.help = words.get(Text::EditorHelp);
        let mut body = context.viewport.body();
        let toolbar = body.cut_bottom(context.viewport.toolbar_height()).limited(640.0, 60.0);

        let columns = (((body.w + GAP) / (CARD.x + GAP)) as usize).max(1);
        let mut cards = cards(context);
        for (index, card) in cards.iter_mut().enumerate() {
            let row = Rect { y: body.y + (index / columns) as f32 * (CARD.y + GAP), h: CARD.y, ..body };
            card.rect = row.part(columns, 1, index % columns);
        }
        if cards.is_empty() {
            page.status(words.get(Text::NoPuzzlesYet), body.limited(420.0, 120.0), BODY.coloured(QUIET));
        }
        page.scrolling(body, cards);

        let mut buttons = vec![words.button(Action::Paste, Text::PasteCode)];
        if context.device.is_browser {
            buttons.push(words.button(Action::PickFile, Text::OpenFile));
        }
        buttons.push(words.button(Message::NewPuzzle, Text::NewPuzzle).key('n').primary(true));
        page.row(buttons, toolbar);
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let (_, game) = least_needed(context)?;
        let name: String = name_of(&game.level, words).chars().take(40).collect();
        let confirm = words.button(Message::MakeRoom, Text::Delete);
        Some(words.question(Text::MakeRoom, &words.format(Text::MakeRoomWarning, &[&name]), confirm))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(ReceivedPuzzle(level)) = input.message() {
            self.receive(level, context);
            return true;
        }
        match input.message() {
            Some(Message::NewPuzzle) => edit_new_puzzle(blank_puzzle(context), context),
            Some(Message::MakeRoom) => {
                let (Some(level), Some(&(puzzle, _))) = (self.waiting.take(), least_needed(context)) else {
                    return false;
                };
                context.player.send(puzzle, PuzzleCommand::Discard).ok();
                self.receive(level, context);
            }
            None => return false,
        }
        true
    }
}

/// An empty puzzle with the first numbered name that is not in use.
fn blank_puzzle(context: &Context) -> Level {
    let own = &context.profile().chips.own;
    let mut names = (1..).map(|number: u32| context.words.format(Text::DefaultName, &[&number]));
    let name = names.find(|name| own.iter().all(|puzzle| puzzle.level.name != *name)).unwrap_or_default();
    Level { name, ..Level::new(Cells::default(), Turns::Rotate, Vec::new()) }
}

fn name_of(level: &Level, words: Words) -> &str {
    if level.name.is_empty() { words.get(Text::Unnamed) } else { &level.name }
}

fn card(route: Route, level: &Level, note: Option<Text>, words: Words) -> Target {
    let name = name_of(level, words).to_string();
    let board = level.board;
    let colour = match note {
        None => BLUE,
        Some(Text::Solved) => GREEN,
        Some(_) => PURPLE,
    };
    let note = note.map(|note| words.get(note));
    let label = [&name, note.unwrap_or_default()].join("\n");
    button(Action::Open(route), label.trim_end()).picture(move |canvas, rect| {
        let mut inside = rect.inset(10.0);
        canvas.text(&name, inside.cut_bottom(18.0), LABEL.sized(14.0));
        if let Some(note) = note {
            canvas.text(note, inside.cut_bottom(10.0), NOTE.sized(SMALLEST_TEXT));
        }
        thumbnail(canvas, board, inside, colour);
    })
}
