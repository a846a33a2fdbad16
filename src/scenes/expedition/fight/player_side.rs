//! Draws the player's things: health, shield and strikers, and on a large screen the core and the buried relics.

use macroquad::math::Rect;

use super::layout::Layout;
use super::tally::Tally;
use super::{Fighting, floor_art};
use crate::logic::expedition::Refusal;
use crate::logic::expedition::fight::{Battle, Preview};
use crate::logic::gems::Cell;
use crate::logic::grid::{Bounds, Pos};
use crate::scenes::Context;
use crate::scenes::expedition::core_art;
use crate::scenes::expedition::readings::draw_health;
use crate::text::{Text, Words};
use crate::ui::art::chips::{self, Card};
use crate::ui::art::signs::Sign;
use crate::ui::art::{gems, hazards};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::theme::*;
use crate::ui::view::View;

/// What a striker's button shows: its shape as it is packed, and its charge.
pub struct StrikerFace {
    card: Card,
    /// The cells that charms join to it.
    joined: Vec<Pos>,
    state: Result<(), Refusal>,
    /// Its charge now, and after the move that is aimed, as shares of its cost.
    charge: [f32; 2],
    caption: String,
    /// The gem that charges it, which is drawn so that the colour need not be told apart.
    gem: Cell,
    is_in_hand: bool,
}

impl StrikerFace {
    pub fn new(
        striker: usize,
        battle: &Battle,
        previewed: Option<&Battle>,
        is_in_hand: bool,
        words: Words,
    ) -> StrikerFace {
        let laid = battle.kit.laid_striker(striker);
        let cost = battle.kit.strikers[striker].cost;
        let now = battle.charges[striker];
        let then = previewed.map_or(now, |previewed| previewed.charges[striker].max(now));
        let state = battle.check_striker(striker);
        let caption = match state {
            Ok(()) if now < cost => words.get(Text::FreeStrike).into(),
            _ => format!("{then}/{cost}"),
        };
        StrikerFace {
            card: core_art::card_of_laid(laid),
            joined: battle.kit.strikers[striker].joined.clone(),
            state,
            charge: [now, then].map(|charge| charge as f32 / cost as f32),
            caption,
            gem: Cell::plain(laid.relic.colour.0),
            is_in_hand,
        }
    }

    pub fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let colour = self.card.colour;
        let is_ready = self.state.is_ok();
        if is_ready {
            canvas.glow(rect.center(), 0.9 * rect.w, faded(colour, 0.55));
        }
        canvas.rounded(
            rect,
            9.0,
            mix(
                WELL,
                colour,
                if self.is_in_hand {
                    0.45
                } else if is_ready {
                    0.2
                } else {
                    0.0
                },
            ),
        );
        canvas.outline(rect, 9.0, if is_ready { 2.5 } else { 1.0 }, if is_ready { WHITE } else { SOCKET });

        let bar = Rect::new(rect.x + 3.0, rect.bottom() - 19.0, rect.w - 6.0, 16.0);
        let picture = Rect { h: rect.h - 19.0, ..rect }.inset(3.0);
        let bounds = Bounds::around(self.card.shape.cells().iter().chain(&self.joined).copied());
        let lattice = Lattice::fit(bounds, picture, 26.0);
        chips::body(canvas, &self.joined, lattice, faded(colour, 0.45));
        canvas.within(View::faded(if is_ready { 1.0 } else { 0.7 }), |canvas| {
            self.card.draw_fragment(canvas, lattice)
        });
        if self.state == Err(Refusal::Seized) {
            hazards::chain(canvas, picture.center(), picture.h);
        }
        canvas.bar(bar, &[(self.charge[1], GILT[0]), (self.charge[0], shade(colour, -0.3))]);
        if is_ready {
            canvas.text(&self.caption, bar.inset(-3.0), LABEL.sized(SMALLEST_TEXT).edged());
        } else {
            gems::draw(canvas, self.gem, bar.point() + 8.0, 17.0);
            let figures = Rect { x: bar.x + 12.0, w: bar.w - 12.0, ..bar };
            canvas.text(&self.caption, figures.inset(-3.0), LABEL.sized(SMALLEST_TEXT).edged());
        }
    }
}

impl Fighting {
    pub(super) fn draw_player_side(
        &self,
        layout: &Layout,
        preview: Option<&Preview>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let battle = preview.map_or(&self.seen, |preview| &preview.battle);
        draw_health(self.seen.health, self.seen.full_health, layout.gauges.part(1, 2, 0), canvas);
        self.draw_shield(battle.shield, layout.gauges.part(1, 2, 1), canvas);
        if let Some(extras) = layout.extras {
            self.draw_core(extras.core, preview, context, canvas);
            draw_buried(battle, extras.buried, context.words, canvas);
        }
    }

    /// The bar measures the shield against the hit that is coming.
    fn draw_shield(&self, previewed: u32, mut row: Rect, canvas: &mut Canvas) {
        let shield = self.seen.shield;
        let hit = self.seen.hit(&self.seen_board).unwrap_or(0);
        Sign::Shield.draw(canvas, row.cut_left(16.0).center(), 17.0, if shield > 0 { STEEL } else { IRON });
        let share = |amount: u32| amount as f32 / hit.max(previewed).max(shield).max(1) as f32;
        canvas.bar(
            row.resized(row.w - 2.0, 16.0),
            &[(share(previewed), GILT[0]), (share(shield), shade(ICE, -0.2))],
        );
        let text = if previewed == shield { shield.to_string() } else { format!("{shield}→{previewed}") };
        canvas.text(&text, row.resized(row.w + 20.0, 20.0), LABEL.sized(14.0).edged());
    }

    /// The relics that a previewed move would use are lit, and so are those that have just acted.
    pub(super) fn draw_core(
        &self,
        rect: Rect,
        preview: Option<&Preview>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let kit = &self.seen.kit;
        let lattice = core_art::lattice_in(kit.sockets, rect);
        core_art::draw(kit, lattice, canvas);
        for &(slot, span) in &self.motions.glows {
            core_art::light(kit.laid[slot].cells, 1.0 - context.clock.progress(span), lattice, canvas);
        }
        for slot in preview.map(|preview| Tally::of(&preview.events)).unwrap_or_default().slots() {
            core_art::light(kit.laid[slot].cells, 1.0, lattice, canvas);
        }
    }
}

fn draw_buried(battle: &Battle, rect: Rect, words: Words, canvas: &mut Canvas) {
    let floor = &battle.floor;
    for (index, buried) in floor.buried.iter().enumerate() {
        let part = rect.part(floor.buried.len().max(3), 1, index);
        let line =
            |row: f32| Rect { y: part.y + 42.0 + 17.0 * row, h: 17.0, ..part }.resized(part.w + GAP, 18.0);
        floor_art::draw_medal(buried, floor, Rect { h: 40.0, ..part }.center(), 20.0, canvas);
        canvas.text(words.name(buried.relic.name), line(0.0), LABEL.sized(SMALLEST_TEXT));
        let progress = floor_art::progress_in_words(buried, battle, words);
        let colour = if floor.piece_of(buried).is_some() { ACCENT } else { QUIET };
        canvas.text(&progress, line(1.0), NOTE.sized(SMALLEST_TEXT).coloured(colour));
    }
}
