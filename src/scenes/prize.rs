//! The stars and fragments that a result has won.

use macroquad::math::{Rect, Vec2};

use super::Context;
use super::forecast::Forecast;
use crate::logic::workshop::{MAX_STOCK, Owned};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::canvas::Canvas;
use crate::ui::dialog::Dialog;
use crate::ui::geometry::{Area, around};
use crate::ui::motion::{Timer, overshoot};
use crate::ui::page::Target;
use crate::ui::theme::{GAP, RADIUS, WELL};

const CARD: f32 = 68.0;

#[derive(Default)]
pub struct Prize {
    pub stars: Option<u32>,
    pub won: Vec<Owned>,
    entrance: Timer,
    forecast: Forecast,
}

impl Prize {
    /// Takes in what the ledger now owes. Returns how many fragments that was.
    pub fn collect(&mut self, context: &mut Context) -> usize {
        let won = context.collect_rewards();
        if !won.is_empty() {
            self.won.extend(&won);
            self.forecast = Forecast::new(context);
        }
        won.len()
    }

    pub fn enter(&mut self, context: &mut Context) {
        self.entrance = context.flourish(0.5);
    }

    pub fn tick(&mut self, context: &mut Context) {
        context.animate(&mut self.entrance);
        self.forecast.tick(context);
    }

    /// Whether what was won is worth a visit to the Workshop.
    pub fn can_craft(&self) -> bool {
        self.forecast.is_good()
    }

    /// A result dialog. `lines` are followed by a word on the fragments.
    pub fn dialog<A>(
        &self,
        title: &str,
        mut lines: Vec<String>,
        buttons: Vec<Target<A>>,
        dismiss: A,
        context: &Context,
    ) -> Dialog<A> {
        if !self.won.is_empty() {
            lines.push(context.format(Text::FragmentsWon, &[&self.won.len()]));
        }
        lines.extend(waiting_note(context).or_else(|| self.forecast.good_news(context)));
        let art_height = match (self.won.is_empty(), self.stars) {
            (false, _) => CARD,
            (true, Some(_)) => 44.0,
            (true, None) => 0.0,
        };
        Dialog { art_height, ..Dialog::new(title, lines.join("\n"), buttons, dismiss) }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let stars_width = if self.stars.is_some() { 136.0 } else { 0.0 };
        let step = ((rect.w - stars_width) / self.won.len().max(1) as f32).min(CARD + GAP);
        let left = rect.center().x - (stars_width + step * self.won.len() as f32) / 2.0;
        let size = overshoot(self.entrance.progress());
        if let Some(stars) = self.stars {
            canvas.stars(Vec2::new(left + stars_width / 2.0, rect.center().y), 18.0 * size, stars);
        }
        for (index, fragment) in self.won.iter().enumerate() {
            let centre = Vec2::new(left + stars_width + step * (index as f32 + 0.5), rect.center().y);
            let card = around(centre, (step - 4.0).max(1.0), CARD);
            canvas.rounded(card, RADIUS, WELL);
            Card::owned(fragment).draw(canvas, card.resized(card.w * size, card.h * size));
        }
    }
}

/// Says so if a full stock is holding rewards back.
pub fn waiting_note(context: &Context) -> Option<String> {
    let is_full = context.profile().workshop.stock.len() >= MAX_STOCK;
    let waiting = if is_full { context.profile().rewards_waiting() } else { 0 };
    (waiting > 0).then(|| context.format(Text::RewardsWaiting, &[&waiting]))
}
