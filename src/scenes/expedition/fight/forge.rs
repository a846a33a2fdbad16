//! What a fight's screen shows in the daily forge: the day's rule, the damage against the par, and the relics.

use macroquad::math::Rect;

use super::enemy_side::{draw_dial, draw_picks};
use super::layout::Layout;
use super::page::spot;
use super::{Fighting, Topic, floor_art};
use crate::logic::expedition::fight::{Floor, Preview};
use crate::logic::forge::Forge;
use crate::scenes::expedition::core_art;
use crate::scenes::{Context, Page};
use crate::text::{Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paragraph;
use crate::ui::theme::*;

pub fn par_of(forge: Forge, context: &Context) -> u32 {
    context.profile().today.forges.get(forge).map_or(0, |attempt| attempt.par)
}

impl Fighting {
    pub(super) fn add_forge_topics(&self, forge: Forge, page: &mut Page, layout: &Layout, context: &Context) {
        let words = context.words;
        if self.gems.is_idle() {
            let left = match self.is_picking() {
                true => words.format(Text::PicksLeft, &[&self.seen.picks]),
                false => words.format(Text::SwapsLeft, &[&self.seen.enemy.countdown]),
            };
            let damage =
                words.format(Text::DamageAndPar, &[&self.seen.enemy.wounds, &par_of(forge, context)]);
            page.status += &format!("\n{left}\n{damage}");
        }
        page.add(spot(Topic::Forge(forge), words.law(forge.rule()), layout.intent).key('i'));
        if self.has_floor() && !self.is_picking() && layout.extras.is_none() {
            page.add(
                words.button(Topic::Forge(forge), Text::ReadRelics).at(layout.belt.limited(220.0, 56.0)),
            );
        }
    }

    /// The day's rule, and the relics that are buried or packed.
    pub(super) fn forge_in_words(&self, forge: Forge, words: Words) -> Vec<String> {
        let mut paragraphs = vec![words.format(Text::TodaysRule, &[&words.law(forge.rule())])];
        paragraphs.extend(self.seen.floor.buried.iter().map(|buried| words.buried_line(buried.relic)));
        paragraphs.extend(self.seen.kit.laid.iter().map(|laid| words.relic_line(laid.relic)));
        paragraphs
    }

    pub(super) fn forge_advice(&self, words: Words) -> String {
        let battle = &self.seen;
        let ready = (0..battle.charges.len()).find(|&striker| battle.check_striker(striker).is_ok());
        if let Some(striker) = ready {
            let text = if battle.enemy.countdown == 1 { Text::ForgeLastStrike } else { Text::ForgeStrike };
            return words.format(text, &[&words.name(battle.kit.laid_striker(striker).relic.name)]);
        }
        let text = if self.has_floor() {
            Text::ForgeDig
        } else if battle.enemy.countdown == 1 {
            Text::ForgeLastSwap
        } else {
            Text::ForgeCharge
        };
        words.get(text).into()
    }

    pub(super) fn draw_forge(
        &self,
        forge: Forge,
        layout: &Layout,
        preview: Option<&Preview>,
        context: &Context,
        canvas: &mut Canvas,
    ) {
        let words = context.words;
        let battle = preview.map_or(&self.seen, |preview| &preview.battle);
        if self.is_picking() {
            draw_picks(battle.picks, layout.intent, words, canvas);
        } else {
            let rest = draw_dial(&battle.enemy, ACCENT, layout.intent, canvas);
            let (rule, style) = (words.law(forge.rule()), LABEL.sized(15.0).left());
            let both = format!("{} · {rule}", words.format(Text::SwapsLeft, &[&battle.enemy.countdown]));
            // On the smallest screens a long rule needs all the room, and the dial has to speak for itself.
            let has_room = !paragraph::fit(&both, rest.size(), style).is_cut;
            canvas.text(if has_room { &both } else { &rule }, rest, style);
        }

        let (damage, par) = (self.seen.enemy.wounds, par_of(forge, context));
        let share = |damage: u32| (damage as f32 / par.max(1) as f32).min(1.0);
        let colour = shade(if damage >= par { GREEN } else { ORANGE }, -0.25);
        canvas.bar(
            layout.enemy_health.inset(2.0),
            &[(share(battle.enemy.wounds), GILT[0]), (share(damage), colour)],
        );
        let text = match self.has_floor() {
            true => words.format(Text::RelicsKept, &[&battle.floor.haul(0).pieces.len()]),
            false => words.format(Text::DamageAndPar, &[&damage, &par]),
        };
        canvas.text(&text, layout.enemy_health, LABEL.sized(14.0).edged());

        match layout.extras {
            Some(extras) if self.has_floor() => draw_relic_list(&battle.floor, extras.core, words, canvas),
            Some(extras) => self.draw_core(extras.core, preview, context, canvas),
            None => {
                let room = Rect { y: layout.belt.y, h: layout.belt.h, ..layout.gauges };
                core_art::draw(&battle.kit, core_art::lattice_in(battle.kit.sockets, room), canvas);
            }
        }
    }
}

fn draw_relic_list(floor: &Floor, rect: Rect, words: Words, canvas: &mut Canvas) {
    for (index, buried) in floor.buried.iter().enumerate() {
        let mut row = rect.part(1, floor.buried.len(), index);
        floor_art::draw_medal(buried, floor, row.cut_left(40.0).center(), 20.0, canvas);
        let heading = format!("{} · {}", words.name(buried.relic.name), words.relic_kind(buried.relic));
        let row = row.limited(row.w, 70.0);
        canvas.text(&heading, Rect { h: 19.0, ..row }, LABEL.sized(15.0).left());
        canvas.text(
            &words.relic(buried.relic),
            Rect { y: row.y + 19.0, h: row.h - 19.0, ..row },
            NOTE.left(),
        );
    }
}
