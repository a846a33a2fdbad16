//! The eight blueprints, and what the full ones give.

use macroquad::math::{Rect, vec2};

use crate::logic::chips::Stat;
use crate::logic::workshop::{Blueprint, Effects};
use crate::scenes::{Context, Route, Scene, prize};
use crate::text::Text;
use crate::ui::art::{self, Icon, chips};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::page::{Look, Page, button};
use crate::ui::paragraph::Style;
use crate::ui::sound::Sound;
use crate::ui::theme::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open(Blueprint),
    Fuse,
}

pub struct Overview;

struct Layout {
    effects: Rect,
    cards: Rect,
    fuse: Rect,
}

fn layout(context: &Context) -> Layout {
    let (viewport, mut cards) = (context.viewport, context.viewport.body().limited(1240.0, 760.0));
    if viewport.is_landscape() {
        let mut effects = cards.cut_left(if viewport.is_roomy() { 240.0 } else { 190.0 });
        Layout { fuse: effects.cut_bottom(viewport.toolbar_height()), effects, cards }
    } else {
        Layout { effects: cards.cut_top(104.0), fuse: cards.cut_bottom(viewport.toolbar_height()), cards }
    }
}

fn state(blueprint: Blueprint, context: &Context) -> String {
    let workshop = &context.profile().workshop;
    if !workshop.is_open(blueprint) {
        context.text(Text::Locked).into()
    } else if workshop.is_full(blueprint) {
        context.format(Text::CraftedScore, &[&workshop.totals(blueprint).capped(blueprint.caps()).total()])
    } else {
        format!("{} / {}", workshop.sockets_filled(blueprint), blueprint.board().len())
    }
}

impl Scene for Overview {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (workshop, layout) = (&context.profile().workshop, layout(context));
        let spares = workshop.spare_count();
        let mut page = Page::new(context.text(Text::Workshop), context.text(Text::WorkshopAbout));
        page.help = context.text(Text::WorkshopHelp).into();
        page.panels.push(layout.effects);
        let columns = if layout.cards.w > 620.0 && layout.cards.h > 400.0 { 4 } else { 2 };
        for blueprint in Blueprint::all() {
            let label = format!("{} · {}", context.language().tool(blueprint.0), state(blueprint, context));
            let card = button(Action::Open(blueprint), label)
                .look(Look::Card)
                .chosen(workshop.next_to_craft() == Some(blueprint));
            page.add(card.at(layout.cards.part(columns, 8 / columns, blueprint.index())));
        }
        let waiting = prize::waiting_note(context);
        let label = waiting.clone().unwrap_or(context.format(Text::FuseSpares, &[&spares]));
        page.add(
            button(Action::Fuse, label)
                .primary(waiting.is_some())
                .enabled(workshop.can_fuse())
                .at(layout.fuse),
        );
        page.start = workshop.next_to_craft().map(Action::Open);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Fuse => context.go(Route::Fuse),
            Action::Open(blueprint) if context.profile().workshop.is_open(blueprint) => {
                context.go(Route::Blueprint(blueprint))
            }
            Action::Open(_) => {
                context.play(Sound::Refuse);
                context.toast(context.text(Text::BlueprintLocked));
            }
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::Menu);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (workshop, panel) = (&context.profile().workshop, layout(context).effects);
        let (stats, effects) = (workshop.stats(), workshop.effects());
        let is_tall = panel.h > 360.0;
        let mut inside = panel.inset(if is_tall { 18.0 } else { 10.0 });
        if is_tall {
            canvas.text(context.text(Text::InQuest), inside.cut_top(26.0), HEADING.sized(18.0).left());
            canvas.text(context.text(Text::EffectsNote), inside.cut_bottom(76.0), NOTE.left());
            inside.h = inside.h.min(280.0);
        }
        let columns = if context.viewport.is_landscape() { 1 } else { 2 };
        for stat in Stat::ALL {
            let effect = match stat {
                Stat::Power => context.format(Text::PowerEffect, &[&effects.score_percent]),
                Stat::Stamina => context.format(Text::StaminaEffect, &[&effects.extra_moves]),
                Stat::Charge => context.format(Text::ChargeEffect, &[&effects.charge_percent]),
                Stat::Luck => context.format(Text::LuckEffect, &[&effects.luck_percent]),
            };
            let mut points = format!("{} {}", context.language().stat(stat), stats[stat]);
            // Only stamina works in steps, so only it shows the next one.
            if stat == Stat::Stamina {
                points += &format!(" / {}", (effects.extra_moves + 1) * Effects::STAMINA_PER_MOVE);
            }
            let rect = inside.part(columns, 4 / columns, stat as usize).limited(inside.w, 38.0);
            chips::stat_sign(canvas, stat, rect.point() + vec2(7.0, 10.0), 13.0);
            let line = Rect { x: rect.x + 19.0, w: rect.w - 17.0, h: 19.0, ..rect };
            canvas.text(&points, line, LABEL.sized(15.0).left());
            canvas.text(&effect, line.offset(vec2(0.0, 19.0)), NOTE.left());
        }
    }

    fn draw_card(&self, action: Action, rect: Rect, context: &Context, canvas: &mut Canvas) {
        let Action::Open(blueprint) = action else { return };
        let (workshop, language) = (&context.profile().workshop, context.language());
        let (is_open, is_full) = (workshop.is_open(blueprint), workshop.is_full(blueprint));
        let is_upright = rect.h > 170.0;
        let mut words = rect.inset(if is_upright { 14.0 } else { 8.0 });
        let picture = if is_upright {
            words.cut_top(words.h - 104.0)
        } else {
            words.cut_left(words.h.min(0.38 * words.w))
        };
        chips::thumbnail(
            canvas,
            blueprint.board(),
            picture.inset(0.04 * picture.w),
            if is_full { mix(SOCKET, ACCENT, 0.25) } else { SOCKET },
        );
        let size = 0.62 * picture.size().min_element();
        if is_open {
            art::tools::draw(canvas, blueprint.0, picture.center(), size);
        } else {
            Icon::Lock.draw(canvas, picture.center(), 0.5 * size, QUIET);
        }
        let align = |style: Style| if is_upright { style } else { style.left() };
        if is_upright {
            canvas.text(language.tool_use(blueprint.0), words.cut_bottom(40.0), NOTE);
        }
        let name = Rect { y: words.center().y - 21.0, h: 22.0, ..words };
        canvas.text(
            language.tool(blueprint.0),
            name,
            align(LABEL.sized(17.0).coloured(if is_open { INK } else { QUIET })),
        );
        canvas.text(
            &state(blueprint, context),
            name.offset(vec2(0.0, 21.0)),
            align(NOTE.coloured(if is_full { ACCENT } else { QUIET })),
        );
    }
}
