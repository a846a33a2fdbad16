//! The stars and fragments that a result has won.

use macroquad::math::{Rect, vec2};

use super::forecast::Forecast;
use super::{Context, Dialog, Target};
use crate::logic::commands::{Fragments, FragmentsCommand, Gained};
use crate::logic::workshop::{MAX_STOCK, Owned};
use crate::text::Text;
use crate::ui::art::chips::Card;
use crate::ui::canvas::Canvas;
use crate::ui::easing::overshoot;
use crate::ui::geometry::around;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::timeline::Span;
use crate::ui::view::View;

const CARD: f32 = 68.0;

#[derive(Default)]
pub struct Prize {
    pub stars: Option<u32>,
    pub won: Vec<Owned>,
    entrance: Span,
    forecast: Forecast,
}

/// The fragments that the player has yet to be shown. They count as shown from now on.
pub fn reveal(context: &mut Context) -> Vec<Owned> {
    let gained = context.player.send(Fragments, FragmentsCommand::Reveal).unwrap_or_default();
    gained.into_iter().map(|Gained(fragment)| fragment).collect()
}

impl Prize {
    /// Takes in what has been won. Returns how many fragments that was.
    pub fn collect(&mut self, context: &mut Context) -> usize {
        let won = reveal(context);
        if !won.is_empty() {
            self.won.extend(&won);
            self.forecast = Forecast::new(context);
            context.clock.keep_running();
        }
        won.len()
    }

    /// The result is about to be shown.
    pub fn enter(&mut self, context: &mut Context) {
        self.collect(context);
        self.entrance = context.clock.flourish(0.5);
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.forecast.tick(context);
    }

    /// Whether what was won is worth a visit to the Workshop.
    pub fn can_craft(&self) -> bool {
        self.forecast.is_good()
    }

    /// A result dialog. `lines` are followed by a word on the fragments.
    pub fn dialog(
        &self,
        title: &str,
        mut lines: Vec<String>,
        buttons: Vec<Target>,
        context: &Context,
    ) -> Dialog {
        if !self.won.is_empty() {
            lines.push(context.words.format(Text::FragmentsWon, &[&self.won.len()]));
        }
        lines.extend(waiting_note(context).or_else(|| self.forecast.good_news(context)));
        let dialog = Dialog::new(title, lines.join("\n"), buttons);
        let height = match (self.won.is_empty(), self.stars) {
            (false, _) => CARD,
            (true, Some(_)) => 44.0,
            (true, None) => return dialog,
        };
        let stars = self.stars;
        let won = self.won.clone();
        let size = overshoot(context.clock.progress(self.entrance));
        dialog.with_art(height, move |canvas, rect| draw(stars, &won, size, rect, canvas))
    }
}

fn draw(stars: Option<u32>, won: &[Owned], size: f32, rect: Rect, canvas: &mut Canvas) {
    let stars_width = if stars.is_some() { 136.0 } else { 0.0 };
    let step = ((rect.w - stars_width) / won.len().max(1) as f32).min(CARD + GAP);
    let left = rect.center().x - (stars_width + step * won.len() as f32) / 2.0;
    if let Some(stars) = stars {
        canvas.stars(vec2(left + stars_width / 2.0, rect.center().y), 18.0 * size, stars);
    }
    for (index, fragment) in won.iter().enumerate() {
        let centre = vec2(left + stars_width + step * (index as f32 + 0.5), rect.center().y);
        let card = around(centre, (step - 4.0).max(1.0), CARD);
        canvas.rounded(card, RADIUS, canvas.palette.well);
        canvas.within(View::scaled(size, centre), |canvas| Card::owned(fragment).draw(canvas, card));
    }
}

/// Says so if a full stock is holding rewards back.
pub fn waiting_note(context: &Context) -> Option<String> {
    let is_full = context.profile().workshop.stock.len() >= MAX_STOCK;
    let waiting = if is_full { context.profile().rewards_waiting() } else { 0 };
    (waiting > 0).then(|| context.words.format(Text::RewardsWaiting, &[&waiting]))
}
