//! A fight in words: what is announced, what a move would do, and the reason for each number.

use super::Fighting;
use crate::logic::expedition::{
    Act, Battle, Deed, GEM_CHARGE, GEM_DAMAGE, GEM_SHIELD, GROWTH_PERCENT, Laid, Preview,
};
use crate::logic::gems::{Counter, Tool};
use crate::scenes::expedition::book::cycle_in_words;
use crate::scenes::{Context, SceneMessage};
use crate::text::{Text, Words};

/// Asks about one thing in the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Intent,
    Enemy,
    Hero,
    Relics,
    LastMove,
}

impl SceneMessage for Topic {}

impl Fighting {
    /// What the enemy has announced, with all of its hit as one number.
    pub(super) fn announcement(&self, words: Words) -> Vec<String> {
        let say = |act| match act {
            Act::Hit(_) => Some(Act::Hit(self.seen_blow)),
            Act::HitForEach(..) => None,
            Act::Pierce(amount) => Some(Act::Pierce(self.seen.felt(amount))),
            Act::Spiked(amount) => Some(Act::Spiked(self.seen.felt(amount))),
            Act::Fragile(_) => self.seen.enemy.left_to_stop().map(Act::Fragile),
            other => Some(other),
        };
        self.seen.enemy.acts().filter_map(say).map(|act| words.act(act)).collect()
    }

    pub(super) fn describe_tool(&self, tool: Tool, words: Words) -> String {
        let effect = if tool == Tool::Hourglass {
            words.format(Text::DoDelay, &[&Tool::HOURGLASS_MOVES])
        } else {
            words.tool_use(tool).into()
        };
        let charge = self.shown.counter(Counter::Charge);
        words.format(
            Text::ToolInFight,
            &[&words.tool(tool), &effect, &Battle::strike_of(tool), &charge, &self.seen.cost(tool)],
        )
    }

    pub(super) fn describe_preview(&self, preview: &Preview, words: Words) -> String {
        let (now, then) = (self.seen.hero, preview.battle.hero);
        let gains = [
            (Text::DoDamage, preview.damage()),
            (Text::DoShield, then.shield.saturating_sub(now.shield)),
            (Text::DoCharge, then.charge.saturating_sub(now.charge)),
        ];
        let gains = gains
            .into_iter()
            .filter(|&(_, amount)| amount > 0)
            .map(|(text, amount)| words.format(text, &[&amount]));
        let delay =
            preview.battle.deeds.contains(&Deed::Delayed).then(|| words.get(Text::Delayed).to_string());
        let fired: Vec<&str> = preview
            .fired()
            .into_iter()
            .map(|slot| words.name(self.seen.layout.laid[slot].relic.name))
            .collect();
        let fired = match fired.len() {
            0..=3 => fired.join(", "),
            count => words.format(Text::RelicsFire, &[&count]),
        };
        [gains.chain(delay).collect::<Vec<_>>().join(" · "), fired].join("\n").trim().into()
    }

    pub(super) fn explain(&self, topic: Topic, context: &mut Context) {
        let words = context.words;
        let enemy = &self.seen.enemy;
        let (title, text) = match topic {
            Topic::Intent => {
                let acts = enemy.acts().map(|act| format!("{}\n{}", words.act(act), words.act_advice(act)));
                let delay = words.get(if enemy.is_delayed { Text::DelayedAlready } else { Text::TeachDelay });
                let mut parts: Vec<String> = acts.chain([delay.into()]).collect();
                let frailty = self.seen.felt(100) - 100;
                parts.extend((frailty > 0).then(|| words.format(Text::DoFrailty, &[&frailty])));
                (Text::WhatItDoes, parts.join("\n\n"))
            }
            Topic::Enemy => {
                let cycle = cycle_in_words(enemy.cycle(), |act| enemy.scaled(act), words);
                let mut parts = vec![
                    cycle,
                    words.format(Text::GrowthAbout, &[&GROWTH_PERCENT, &(GROWTH_PERCENT * enemy.cycles)]),
                ];
                parts.extend(
                    (enemy.foe.is_guardian() && !enemy.is_enraged)
                        .then(|| words.get(Text::ChangesAtHalf).into()),
                );
                (Text::ItsCycle, parts.join("\n\n"))
            }
            Topic::Hero => (
                Text::HealthAndShield,
                words.format(Text::HeroAbout, &[&GEM_DAMAGE, &GEM_SHIELD, &GEM_CHARGE]),
            ),
            Topic::Relics => {
                let about =
                    |laid: &Laid| format!("{}\n{}", words.name(laid.relic.name), words.relic(laid.relic));
                let relics: Vec<String> = self.seen.layout.laid.iter().map(about).collect();
                (
                    Text::Relics,
                    if relics.is_empty() { words.get(Text::TeachRelic).into() } else { relics.join("\n\n") },
                )
            }
            Topic::LastMove => {
                let lines = self.last_move.iter().map(|&(cause, damage)| {
                    words.format(Text::NamedValue, &[&words.damage_cause(cause), &damage])
                });
                let rule = words.format(Text::DamageAbout, &[&GEM_DAMAGE]);
                (Text::LastMove, [lines.collect::<Vec<_>>().join("\n"), rule].join("\n\n").trim().into())
            }
        };
        context.stack.tell(title, text);
    }
}
