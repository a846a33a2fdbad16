//! The Workshop's overview: a card for each blueprint, which shows its tool and the rivets on it.

use macroquad::math::{Rect, Vec2};

use crate::logic::commands::{Tools, ToolsCommand};
use crate::logic::gems::Rivets;
use crate::logic::workshop::{Blueprint, Refusal};
use crate::scenes::{
    Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, carry, prize,
};
use crate::text::{Text, Words};
use crate::ui::art::{self, Icon, chips};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::paragraph::Style;
use crate::ui::target::button;
use crate::ui::theme::*;

/// Opens a blueprint that is on offer. The same type names the dialog that asks for confirmation.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OpenBlueprint(Blueprint);

impl SceneMessage for OpenBlueprint {}

pub struct Overview;

struct Layout {
    cards: Rect,
    fuse: Rect,
}

fn layout(context: &Context) -> Layout {
    let viewport = context.viewport;
    let mut cards = viewport.body().limited(1240.0, 760.0);
    Layout { fuse: cards.cut_bottom(viewport.toolbar_height()).limited(480.0, 60.0), cards }
}

/// The blueprints that get a card: those that are open or on offer, and one locked one to stand for the rest.
fn on_show(context: &Context) -> Vec<Blueprint> {
    let workshop = &context.profile().workshop;
    let is_at_hand =
        |blueprint: &Blueprint| workshop.is_open(*blueprint) || workshop.on_offer().contains(blueprint);
    let (mut shown, locked): (Vec<_>, Vec<_>) = Blueprint::all().partition(is_at_hand);
    shown.extend(locked.first());
    shown
}

/// The line under a blueprint's name on its card.
fn state(blueprint: Blueprint, context: &Context) -> String {
    let workshop = &context.profile().workshop;
    if workshop.on_offer().contains(&blueprint) {
        context.words.get(Text::OnOffer).into()
    } else if !workshop.is_open(blueprint) {
        let locked = Blueprint::all().count() + 1 - on_show(context).len();
        context.words.format(Text::MoreToCome, &[&locked])
    } else if workshop.is_full(blueprint) {
        context.words.format(Text::RivetCount, &[&workshop.rivets(blueprint).iter().count()])
    } else {
        format!("{} / {}", workshop.sockets_filled(blueprint), blueprint.board().len())
    }
}

/// Adds a card for each blueprint on show, in a grid within `area`.
fn add_cards(page: &mut Page, area: Rect, context: &Context) {
    let workshop = &context.profile().workshop;
    let shown = on_show(context);
    let is_cramped = area.w <= 620.0 || area.h <= 400.0;
    let columns = if is_cramped && area.h > 260.0 {
        2
    } else if matches!(shown.len(), 5 | 6) {
        3
    } else {
        shown.len().min(4)
    };
    let rows = shown.len().div_ceil(columns);
    let grid = area.limited(330.0 * columns as f32, 1.5 * area.w / columns as f32 * rows as f32);
    let on_offer = workshop.on_offer();
    for (index, blueprint) in shown.into_iter().enumerate() {
        let card = Card {
            blueprint,
            state: state(blueprint, context),
            is_open: workshop.is_open(blueprint) || on_offer.contains(&blueprint),
            is_full: workshop.is_full(blueprint),
            rivets: workshop.rivets(blueprint),
            words: context.words,
        };
        let label = format!("{} · {}", context.words.tool(blueprint.0), card.state);
        let target = button(Action::Open(Route::Blueprint(blueprint)), label)
            .picture(move |canvas, rect| card.draw(canvas, rect))
            .chosen(workshop.next_to_craft() == Some(blueprint) || on_offer.contains(&blueprint));
        page.add(target.at(grid.part(columns, rows, index)));
    }
}

impl Scene for Overview {
    fn page(&self, context: &Context) -> Page {
        let workshop = &context.profile().workshop;
        let layout = layout(context);
        let spares = workshop.spare_count();
        let mut page = Page::new(context.words.get(Text::Workshop), context.words.get(Text::WorkshopAbout));
        page.help = context.words.get(Text::WorkshopHelp);
        page.header_button = carry::button(context).map(|button| button.icon_only(Icon::Hammer));
        add_cards(&mut page, layout.cards, context);
        let waiting = prize::waiting_note(context);
        let label = waiting.clone().unwrap_or(context.words.format(Text::FuseSpares, &[&spares]));
        page.add(
            button(Action::Open(Route::Fuse), label)
                .primary(waiting.is_some())
                .enabled(workshop.can_fuse())
                .at(layout.fuse),
        );
        page.start = workshop.next_to_craft().map(|blueprint| Action::Open(Route::Blueprint(blueprint)));
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let Some(OpenBlueprint(blueprint)) = prompt.get() else {
            return Some(carry::dialog(context));
        };
        let text = words.format(
            Text::OpenAbout,
            &[&words.tool_use(blueprint.0, Rivets::default()), &blueprint.board().len()],
        );
        let buttons =
            vec![words.cancel_button(), words.button(OpenBlueprint(blueprint), Text::OpenIt).primary(true)];
        Some(Dialog::new(words.tool(blueprint.0), text, buttons))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(OpenBlueprint(blueprint)) = input.message() {
            match context.player.send(Tools, ToolsCommand::Open(blueprint)) {
                Ok(_) => context.stack.open(Route::Blueprint(blueprint)),
                Err(refusal) => super::explain_refusal(refusal, context),
            }
            return true;
        }
        let workshop = &context.profile().workshop;
        match input {
            Input::Chosen(&Action::Open(Route::Blueprint(blueprint)))
                if workshop.on_offer().contains(&blueprint) =>
            {
                context.stack.show(OpenBlueprint(blueprint))
            }
            Input::Chosen(&Action::Open(Route::Blueprint(blueprint))) if !workshop.is_open(blueprint) => {
                super::explain_refusal(Refusal::NotOnOffer, context)
            }
            _ => return carry::handle(input, context),
        }
        true
    }
}

struct Card {
    blueprint: Blueprint,
    state: String,
    is_open: bool,
    is_full: bool,
    rivets: Rivets,
    words: Words,
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let Card { blueprint, is_open, is_full, .. } = *self;
        let is_upright = rect.h > 170.0;
        let mut rest = rect.inset(if is_upright { 14.0 } else { 8.0 });
        let picture = if is_upright {
            rest.cut_top(rest.h - 104.0)
        } else {
            // On a narrow card, the picture gives way to the name.
            rest.cut_left(rest.h.min(0.38 * rest.w).min(rest.w - 86.0))
        };
        let size = 0.72 * picture.size().min_element();
        let centre = picture.center();
        if is_full {
            canvas.glow(centre, 1.05 * size, faded(FIRE, 0.75));
            art::tools::draw(canvas, blueprint.0, centre, 1.15 * size);
            art::tools::draw_rivets(canvas, self.rivets, centre, 0.75 * size);
        } else if is_open {
            let board = blueprint.board();
            chips::sockets(canvas, board, Lattice::fit(board.bounds(), picture.inset(0.1 * picture.w), 40.0));
            art::tools::draw(canvas, blueprint.0, centre, 0.85 * size);
        } else {
            art::tools::silhouette(canvas, blueprint.0, centre, 1.1 * size, shade(SOCKET, 0.04));
            Icon::Lock.draw(canvas, centre + 0.42 * size, (0.22 * size).max(13.0), QUIET);
        }
        let align = |style: Style| if is_upright { style } else { style.left() };
        if is_upright {
            canvas.text(&self.words.tool_use(blueprint.0, self.rivets), rest.cut_bottom(40.0), NOTE);
        }
        let name = Rect { y: rest.center().y - 21.0, h: 22.0, ..rest };
        let name_style = LABEL.sized(17.0).coloured(if is_open { INK } else { QUIET });
        canvas.text(self.words.tool(blueprint.0), name, align(name_style));
        let state_style = NOTE.coloured(if is_full { ACCENT } else { QUIET });
        canvas.text(&self.state, name.offset(Vec2::Y * 21.0), align(state_style));
    }
}
