//! A game's page: its cells, its buttons and its line of advice.

use macroquad::color::Color;

use super::name_of;
use super::play::{Action, Play, Sheet};
use crate::logic::gems::{Cell, Mode, QUESTS, Swap, Target, Tool};
use crate::scenes::Context;
use crate::text::{Text, grouped};
use crate::ui::art::Icon;
use crate::ui::page::{self, Page, button, cell};
use crate::ui::theme::*;

impl Play {
    pub(super) fn lay_out(&self, context: &Context) -> Page<Action> {
        let (name, layout) = (context.text(name_of(self.mode)), self.layout(context));
        let mut page = match (self.mode, &self.name) {
            (Mode::Quest(stage), Some(level)) => {
                Page::new(format!("{name} · {}", stage.number(QUESTS)), context.language().name(level))
            }
            _ => Page::new(
                format!("{} · {name}", context.text(Text::Gems)),
                context.format(Text::BestScore, &[&grouped(self.best_before(context).max(self.shown.score))]),
            ),
        };
        page.help = context.text(Text::GemsHelp).into();
        page.header = layout.header;
        page.panels.push(layout.scoreboard);
        let cells = self.game.board().find(|cell| cell != Cell::Hole);
        page.start = self.middle_cell().map(Action::Cell);
        page.targets
            .extend(cells.into_iter().map(|at| cell(Action::Cell(at), layout.board.rect(at)).draggable()));
        page.row(self.toolbar(context), layout.toolbar);
        let (words, colour) = self.status(context);
        page.status(words, layout.status, BODY.coloured(colour));
        page.status += &format!("\n{} {}", context.text(Text::Score), self.game.table().score);
        page.status.extend(
            self.game.run().map(|run| format!("\n{} {}", context.text(Text::MovesLeft), run.moves_left)),
        );
        page.dialog = self.sheet.and_then(|sheet| self.dialog(sheet, context));
        page
    }

    fn status(&self, context: &Context) -> (String, Color) {
        let lesson = self.game.run().and_then(|run| run.goals.last()).map_or(Text::TeachSwap, |goal| {
            match goal.target {
                Target::Score => Text::TeachScore,
                Target::Gems(_) => Text::TeachCollect,
                Target::Tiles => Text::TeachTiles,
                Target::Crates => Text::TeachCrates,
                Target::Keys => Text::TeachKeys,
            }
        });
        let (language, swaps) =
            (context.language(), context.format(Text::SwapsPossible, &[&self.shown.swaps]));
        match (self.news, self.tool, self.hint) {
            (Some(news), ..) => (context.text(news).into(), ORANGE),
            (_, Some(tool), _) => (
                context.format(
                    if tool.aims() == 2 { Text::AimTwo } else { Text::AimOne },
                    &[&language.tool_use(tool)],
                ),
                ACCENT,
            ),
            (.., Some(Swap { from, to })) => (
                context.format(Text::HintSwap, &[&(from.y + 1), &(from.x + 1), &(to.y + 1), &(to.x + 1)]),
                ACCENT,
            ),
            _ if self.game.ending().is_some() => (String::new(), QUIET),
            _ if self.game.table().turn < 2 => (context.text(lesson).into(), QUIET),
            _ if self.has_tool_ready() => (format!("{}\n{swaps}", context.text(Text::ToolReady)), QUIET),
            _ if matches!(self.mode, Mode::Classic | Mode::Zen) => (String::new(), QUIET),
            _ => (swaps, QUIET),
        }
    }

    fn has_tool_ready(&self) -> bool {
        Tool::ALL.into_iter().any(|tool| self.game.can_use(tool))
    }

    fn toolbar(&self, context: &Context) -> Vec<page::Target<Action>> {
        let show = |sheet, label| context.button(Action::Show(Some(sheet)), label);
        if self.has_shown_ending {
            return vec![show(Sheet::Result, Text::Next).icon(Icon::Right).primary(true)];
        }
        let mut tools = vec![context.button(Action::Hint, Text::Hint).icon(Icon::Hint).key('h')];
        match (self.mode, self.game.run()) {
            (Mode::Zen, _) => tools.extend([
                context.undo_button(Action::Undo, self.game.history.can_undo()),
                context.redo_button(Action::Redo, self.game.history.can_redo()),
            ]),
            (Mode::Blitz, _) => tools.push(show(Sheet::Paused, Text::Pause).icon(Icon::Pause).key('p')),
            _ if self.tool.is_some() => tools
                .push(context.button(Action::PutAway, Text::Cancel).icon(Icon::Tool).key('t').chosen(true)),
            (_, Some(run)) => {
                let label = if run.loadout.tools.is_empty() {
                    context.text(Text::Tools).into()
                } else {
                    format!("{} {}", context.text(Text::Tools), run.charge_points())
                };

                tools.push(
                    button(Action::Show(Some(Sheet::Tools)), label)
                        .icon(Icon::Tool)
                        .key('t')
                        .primary(self.has_tool_ready()),
                );
            }
            _ => {}
        }
        if self.mode != Mode::Blitz {
            tools.push(show(Sheet::ConfirmNewGame, Text::Restart).icon(Icon::Restart).key('n'));
        }
        tools
    }
}
