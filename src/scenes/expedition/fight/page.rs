//! A fight's page: its cells, and all that can be tapped for its reason.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::layout::Layout;
use super::{Fighting, Topic};
use crate::logic::expedition::{RoomKind, Run};
use crate::logic::gems::{Counter, Tool};
use crate::logic::grid::{Pos, pos};
use crate::scenes::expedition::run_page;
use crate::scenes::gems::belt;
use crate::scenes::gems::controller::TakeTool;
use crate::scenes::{Action, Context, Page, Route, Target};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::target::{Look, button, cell};
use crate::ui::theme::*;

/// The scene draws it.
fn spot(action: impl Into<Action>, label: String, rect: Rect) -> Target {
    button(action, label).picture(|_, _| {}).look(Look::Bare).at(rect)
}

impl Fighting {
    pub(super) fn lay_out(&self, run: &Run, context: &Context) -> Page {
        let words = context.words;
        let layout = self.layout(context);
        let enemy = &self.seen.enemy;
        let name = words.name(enemy.foe.name);
        let kind = run.room().map_or(RoomKind::Fight, |room| room.kind);
        let mut page = run_page(if layout.name.is_some() { words.room(kind)[0] } else { name }, run, words);
        let bounds = self.shown.ground.cells.bounds();
        page.header = layout.header;
        page.help = words.get(Text::FightHelp);
        page.cover = Some(layout.board.span(bounds));
        page.tension = self.tension(kind);
        page.panels.extend([layout.panel, layout.intent]);
        page.start = Some(Action::Cell(pos(3, 3)));
        page.targets.extend(
            bounds.cells().map(|at| cell(Action::Cell(at), layout.board.rect(at)).draggable().repeatable()),
        );
        self.add_belt(&mut page, &layout, context);

        let counter = |counter| self.shown.counter(counter);
        let intent = words
            .format(Text::IntentLine, &[&counter(Counter::Countdown), &self.announcement(words).join(", ")]);
        let enemy_health = format!("{name} {} / {}", counter(Counter::EnemyHealth), enemy.full_health);
        let hero = words.format(Text::HeroStanding, &[&counter(Counter::Health), &counter(Counter::Shield)]);
        let (status, colour) = self.status(context);
        page.status(status, layout.status, BODY.coloured(colour));
        if self.shown.is_idle() {
            page.status += &format!("\n{enemy_health}\n{intent}\n{hero}");
        }
        page.targets.extend([
            spot(Topic::Intent, intent, layout.intent).key('i'),
            spot(Topic::Enemy, enemy_health, layout.figure).key('e'),
            spot(Topic::Hero, hero, layout.gauges),
            spot(Topic::LastMove, words.get(Text::LastMove).into(), layout.status.limited(420.0, 104.0)),
            spot(Action::Open(Route::RunCore), words.get(Text::YourCore).into(), layout.core).key('c'),
        ]);
        if layout.relics.h >= MIN_TARGET_SIZE {
            page.add(spot(Topic::Relics, words.get(Text::Relics).into(), layout.relics));
        }
        if let Some(at) = context.controls.pointed_cell() {
            page.cell_in_words = self.describe_cell(at, run, context);
        }
        page
    }

    fn tension(&self, kind: RoomKind) -> f32 {
        let is_hurt = 3 * self.seen.hero.health < self.seen.hero.full_health;
        let is_grave = [kind == RoomKind::Guardian, self.seen.enemy.is_enraged, is_hurt];
        (0.35 + 0.3 * is_grave.into_iter().filter(|&is_so| is_so).count() as f32).min(1.0)
    }

    fn add_belt(&self, page: &mut Page, layout: &Layout, context: &Context) {
        let charge = self.shown.readout.rolling(Counter::Charge, &context.clock) as f32;
        for ((&tool, &rect), key) in self.seen.tools.iter().zip(&layout.belt).zip(['1', '2']) {
            let is_in_hand = self.controller.tool() == Some(tool);
            let name = context.words.tool(tool);
            let share = charge / self.seen.cost(tool) as f32;
            let target = button(TakeTool(tool), self.describe_tool(tool, context.words))
                .picture(move |canvas, rect| belt::draw(tool, name, share, is_in_hand, rect, canvas));
            page.add(target.look(Look::Bare).chosen(is_in_hand).key(key).at(rect));
        }
    }

    fn status(&self, context: &Context) -> (String, Color) {
        let words = context.words;
        if let Some((_, preview)) = self.aimed(context) {
            (self.describe_preview(&preview, words), ACCENT)
        } else if let Some(news) = &self.news {
            (news.clone(), ORANGE)
        } else if let Some(tool) = self.controller.tool() {
            let request = if tool == Tool::Tongs { Text::AimTwo } else { Text::AimOne };
            (words.format(request, &[&words.tool_use(tool)]), ACCENT)
        } else if let Some(TakeTool(tool)) = context.controls.pointed_message() {
            (self.describe_tool(tool, words), INK)
        } else if let Some(lesson) = self.lesson {
            (words.get(lesson).into(), INK)
        } else {
            let damage: u32 = self.last_move.iter().map(|&(_, damage)| damage).fold(0, u32::saturating_add);
            let is_shown = damage > 0 && self.shown.is_idle();
            (
                if is_shown {
                    words.format(Text::LastMoveDealt, &[&words.number(damage)])
                } else {
                    String::new()
                },
                QUIET,
            )
        }
    }

    fn describe_cell(&self, at: Pos, run: &Run, context: &Context) -> String {
        let words = context.words;
        let Some(board) = run.fight().map(|fight| fight.game().board()) else { return String::new() };
        let mut content = words.gem(board.at(at));
        if board.tiles.get(at) > Some(0) {
            content += &format!(" · {}", words.get(Text::Fire));
        }
        if self.picked_cell() == Some(at) {
            content = words.format(Text::Chosen, &[&content]);
        }
        words.cell(at, &content)
    }
}
