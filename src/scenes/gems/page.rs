//! A game's page: its cells, its buttons and its line of advice.

use macroquad::color::Color;

use super::belt;
use super::controller::{TakeTool, middle_cell};
use super::controls::Prompt;
use super::modes::Showing;
use super::play::Play;
use crate::logic::gems::{Cell, Swap};
use crate::logic::grid::Pos;
use crate::scenes::{Action, Page, Target};
use crate::text::Text;
use crate::ui::target::cell;
use crate::ui::theme::*;

/// The status line shows the mode's lesson for this many moves.
const LESSON_MOVES: u32 = 2;

impl Play {
    pub(super) fn lay_out(&self, showing: Showing) -> Page {
        let context = showing.context;
        let words = context.words;
        let layout = self.layout(context);
        let mut page = self.page_with_title(showing);
        page.help = words.get(Text::GemsHelp);
        page.header = layout.header;
        page.place = self.mode_page.place(showing);
        page.tension = self.mode_page.tension(showing);
        let has_holes = !self.playback.ground.find(|cell| cell == Cell::Hole).is_empty();
        page.cover = if has_holes { None } else { Some(self.board_rect(context)) };
        page.panels.push(layout.scoreboard);
        page.start = middle_cell(&self.playback.ground).map(Action::Cell);
        for at in self.playback.ground.find(|cell| cell != Cell::Hole) {
            // A quick second tap is safe here: it only picks the gem, perhaps to begin the next swap.
            page.add(cell(Action::Cell(at), layout.board.rect(at)).draggable().repeatable());
        }
        if !self.has_shown_ending {
            page.targets.extend(belt::targets(self.mode_page.tools(showing.game), &layout.belt, showing));
        }
        page.row(self.toolbar(showing), layout.toolbar);
        let (status, colour) = self.status(showing);
        page.status(status, layout.status, BODY.coloured(colour));
        // The rest of the status is not drawn. It is there for screen readers.
        page.status += &format!(
            "\n{} {}\n{}",
            words.get(Text::Score),
            showing.game.now().score,
            self.mode_page.standing(showing)
        );
        if let Some(lesson) = &self.lesson {
            page.status += &format!("\n{}", words.get(lesson.text));
        }
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.describe(at, showing);
        }
        page
    }

    fn page_with_title(&self, showing: Showing) -> Page {
        let words = showing.context.words;
        if let Some(origin) = &self.origin {
            return Page::new(origin.title(showing.context), origin.subtitle(showing.context));
        }
        let name = self.mode_page.card().map_or("", |card| words.get(card.name));
        if let (Some(stage), Some(level)) = (self.mode.stage, &self.name) {
            return Page::new(
                format!("{name} · {}", stage.number(self.mode.definition.stages)),
                words.name(level),
            );
        }
        Page::new(
            format!("{} · {name}", words.get(Text::Gems)),
            words.format(Text::BestScore, &[&words.number(self.best)]),
        )
    }

    fn status(&self, showing: Showing) -> (String, Color) {
        let words = showing.context.words;
        if let Some(notice) = &self.notice {
            (notice.clone(), ORANGE)
        } else if let Some(tool) = showing.tool {
            let request = if tool.target_count() == 2 { Text::AimTwo } else { Text::AimOne };
            (words.format(request, &[&words.tool_use(tool, showing.game.rules.rivets(tool))]), ACCENT)
        } else if let Some(TakeTool(tool)) = showing.context.controls.pointed_message() {
            (belt::describe(tool, showing), INK)
        } else if let Some(Swap { from, to }) = self.hint {
            (words.format(Text::HintSwap, &[&(from.y + 1), &(from.x + 1), &(to.y + 1), &(to.x + 1)]), ACCENT)
        } else if showing.game.ending().is_some() {
            let text = if self.has_shown_ending { "" } else { words.get(Text::TapToSkip) };
            (text.into(), INK)
        } else if showing.game.now().turn < LESSON_MOVES {
            (words.get(self.mode_page.lesson(showing.game)).into(), QUIET)
        } else {
            (self.mode_page.advice(showing), QUIET)
        }
    }

    fn toolbar(&self, showing: Showing) -> Vec<Target> {
        let words = showing.context.words;
        if self.has_shown_ending {
            return vec![words.result_button(Prompt::Result)];
        }
        self.mode_page.buttons(showing)
    }

    fn describe(&self, at: Pos, showing: Showing) -> String {
        let words = showing.context.words;
        let board = showing.game.board();
        let mut content = words.gem(board.at(at));
        if board.tiles.get(at).is_some_and(|layers| layers > 0) {
            content = words.format(Text::OnTile, &[&content]);
        }
        if self.controller.picked().and_then(|id| self.playback.cell_of(id)) == Some(at) {
            content = words.format(Text::Chosen, &[&content]);
        }
        words.cell(at, &content)
    }
}
