//! The stars and fragments that a game has won, and their animation in its result dialog.

mod draw;

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::forecast::Forecast;
use super::{Context, Dialog, Target};
use crate::logic::chips::{Game, Tier};
use crate::logic::commands::{Fragments, FragmentsCommand, Gained};
use crate::logic::workshop::{MAX_STOCK, Owned, Unpaid, why_unpaid};
use crate::text::Text;
use crate::ui::art::cave;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::easing::ease_out;
use crate::ui::sound::Sound;
use crate::ui::theme::{ACCENT, SHADOW, faded};
use draw::FragmentPanel;

/// The seconds before the first star starts to fall.
const FIRST_STAR_DELAY: f32 = 0.25;
/// The seconds that a star takes to land.
const STAR_FALL: f32 = 0.22;
/// The seconds from one star to the next.
const STAR_INTERVAL: f32 = 0.28;

#[derive(Default)]
pub struct Prize {
    pub stars: Option<u32>,
    pub won: Vec<Owned>,
    entrance: Span,
    /// The animation of each star. It falls during the first half, and settles during the second.
    landings: [Span; 3],
    /// How many stars have had their landing sound played.
    stars_heard: u32,
    unveiling: Span,
    forecast: Forecast,
}

/// Returns the fragments that the player has not been shown yet, and marks them as shown.
pub fn take_unseen_fragments(context: &mut Context) -> Vec<Owned> {
    let gained = context.player.send(Fragments, FragmentsCommand::Reveal).unwrap_or_default();
    gained.into_iter().map(|Gained(fragment)| fragment).collect()
}

impl Prize {
    /// Adds any newly won fragments to the prize. Returns how many there were.
    pub fn collect(&mut self, context: &mut Context) -> usize {
        let won = take_unseen_fragments(context);
        if !won.is_empty() {
            self.won.extend(&won);
            self.forecast = Forecast::new(context);
            context.clock.request_frame();
        }
        won.len()
    }

    /// Collects what has been won and starts the animations. Call it just before the result is shown.
    pub fn enter(&mut self, context: &mut Context) {
        self.collect(context);
        let clock = &mut context.clock;
        self.entrance = clock.start_decorative(0.5);
        self.landings = [0.0, 1.0, 2.0].map(|star| {
            clock.start_decorative_after(FIRST_STAR_DELAY + star * STAR_INTERVAL, 2.0 * STAR_FALL)
        });
        self.unveiling = clock.start_decorative_after(FIRST_STAR_DELAY, 0.5);
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.forecast.tick(context);
        let landed = self.landings.iter().filter(|&&landing| context.clock.progress(landing) >= 0.5).count();
        let landed = self.stars.unwrap_or(0).min(landed as u32);
        if landed > self.stars_heard {
            context.feedback.play(Sound::Star(landed - 1));
        }
        self.stars_heard = landed;
    }

    /// Whether the player's fragments are now known to fill the next blueprint.
    pub fn can_craft(&self) -> bool {
        self.forecast.is_good()
    }

    /// Whether this prize lets the player craft their first tool, which is then the thing to do next.
    pub fn makes_first_craft_due(&self, context: &Context) -> bool {
        !self.won.is_empty() && context.profile().workshop.awaits_first_craft()
    }

    /// Whether something was won that the player knows a use for.
    pub fn is_of_use(&self, context: &Context) -> bool {
        !self.won.is_empty() && context.profile().workshop.is_known()
    }

    /// Dims the game behind its result. If anything was won, rays shine out from `centre`.
    pub fn draw_backdrop(&self, centre: Vec2, context: &Context, canvas: &mut Canvas) {
        let entered = ease_out(context.clock.progress(self.entrance));
        canvas.rect(context.viewport.whole(), faded(SHADOW, 0.55 * entered));
        if self.stars.is_some() || !self.won.is_empty() {
            let length = 0.6 * entered * context.viewport.size.max_element();
            cave::rays(canvas, centre, length, faded(ACCENT, 0.45), &context.clock.ambience);
        }
    }

    /// A result dialog, with the stars on top and the best fragment under its title.
    pub fn dialog(
        &self,
        title: &str,
        mut lines: Vec<String>,
        buttons: Vec<Target>,
        context: &Context,
    ) -> Dialog {
        lines.extend(waiting_note(context));
        let mut dialog = Dialog::new(title, lines.join("\n"), buttons);
        if let Some(stars) = self.stars {
            let landings = self.landings.map(|landing| context.clock.progress(landing));
            dialog.crest = Some(Rc::new(move |canvas, rect| draw::stars(stars, landings, rect, canvas)));
        }
        let Some(panel) = self.fragment_panel(context) else { return dialog };
        dialog.art_in_words = [panel.name.as_str(), &panel.stats, &panel.prospect].join("\n");
        let height = if context.viewport.size.y < 600.0 { 72.0 } else { 112.0 };
        let unveiled = context.clock.progress(self.unveiling);
        dialog.with_art(height, move |canvas, rect| panel.draw(unveiled, rect, canvas))
    }

    /// Draws the best fragment that was won on a panel of its own, for a screen that has no result dialog.
    pub fn draw_find(&self, rect: Rect, context: &Context, canvas: &mut Canvas) {
        if let Some(panel) = self.fragment_panel(context) {
            canvas.panel(rect);
            panel.draw(context.clock.progress(self.unveiling), rect, canvas);
        }
    }

    fn fragment_panel(&self, context: &Context) -> Option<FragmentPanel> {
        let words = context.words;
        let fragment = *self.won.iter().max_by_key(|fragment| fragment.stats.total())?;
        // Rarity and stats mean nothing until there is a tool that they could improve.
        let (mut name, stats) = if context.profile().workshop.has_crafted() {
            (words.format(Text::FragmentWon, &[&words.rarity(fragment.rarity)]), words.stats(fragment.stats))
        } else {
            (words.get(Text::FirstFragment).into(), words.get(Text::FragmentsMakeTools).into())
        };
        if self.won.len() > 1 {
            name = words.format(Text::AndMore, &[&name, &(self.won.len() - 1)]);
        }
        Some(FragmentPanel {
            fragment,
            name,
            stats,
            prospect: self.forecast.prospect(context),
            is_enough: self.can_craft(),
        })
    }
}

/// Explains why a solved Endless puzzle has won no fragment. Returns `None` if it has won one.
pub fn why_endless_is_unpaid(tier: Tier, game: &Game, context: &Context) -> Option<String> {
    if game.is_replay {
        return Some(context.words.get(Text::CountsOnce).into());
    }
    let earned = context.profile().chips.endless_earned[tier as usize];
    let reason = match why_unpaid(tier, earned, game.stars(None))? {
        Unpaid::TooFewStars => Text::NeedsTwoStars,
        Unpaid::NextOnePays => Text::NextOnePays,
        Unpaid::TierExhausted => Text::TierExhausted,
    };
    Some(context.words.format(reason, &[&context.words.tier(tier)]))
}

/// A note that rewards are waiting, if the player's stock is too full to take them.
pub fn waiting_note(context: &Context) -> Option<String> {
    if context.profile().workshop.stock.len() < MAX_STOCK {
        return None;
    }
    match context.profile().rewards_waiting() {
        0 => None,
        waiting => Some(context.words.format(Text::RewardsWaiting, &[&waiting])),
    }
}
