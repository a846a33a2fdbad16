//! Adds up the events of one move for the player. A preview and a played move are both told this way.

use macroquad::color::Color;
use macroquad::math::Rect;

use crate::logic::clamp::Clamped;
use crate::logic::expedition::Kit;
use crate::logic::expedition::fight::{Cause, Event, Term};
use crate::scenes::expedition::core_art::colour_of;
use crate::text::{Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

const ROW_HEIGHT: f32 = 22.0;

#[derive(Clone, Default)]
pub struct Tally {
    /// The lines of the move's own blow, in order.
    terms: Vec<(Term, Cause)>,
    /// How many of those lines belong to a blow that has landed.
    landed: usize,
    cascade_damage: u32,
    damage: u32,
    shield: u32,
    healing: u32,
    has_earned_strike: bool,
    layers: u32,
    /// The index of each striker that has gained charge, and how much.
    charges: Vec<(usize, u32)>,
    /// What the move itself costs the player, apart from the enemy's turn.
    cost: u32,
    delay: u32,
    is_free_swap: bool,
    has_enemy_begun: bool,
}

/// One line of the tally: what it is, its number, and the colour of that.
pub struct Line {
    pub name: String,
    pub value: String,
    colour: Color,
}

impl Tally {
    pub fn of(events: &[Event]) -> Tally {
        let mut tally = Tally::default();
        events.iter().for_each(|event| tally.add(event));
        tally
    }

    pub fn add(&mut self, event: &Event) {
        match *event {
            Event::Tallied { term, cause } => self.terms.push((term, cause)),
            Event::Dealt { damage, cause } => {
                self.damage = self.damage.saturating_add(damage);
                match cause {
                    // A move can have many cascades, so they share one line.
                    Cause::Cascade => {
                        self.terms.truncate(self.landed);
                        self.cascade_damage = self.cascade_damage.saturating_add(damage);
                    }
                    Cause::Squares => self.terms.push((Term::Plus(damage), cause)),
                    _ => {}
                }
                self.landed = self.terms.len();
            }
            Event::Shielded { amount, .. } => self.shield += amount,
            Event::Healed { amount, .. } => self.healing += amount,
            Event::EarnedFreeStrike => self.has_earned_strike = true,
            Event::Dug { layers, .. } => self.layers += u32::from(layers),
            Event::Charged { striker, amount, .. } => {
                match self.charges.iter_mut().find(|(other, _)| *other == striker) {
                    Some((_, charge)) => *charge += amount,
                    None => self.charges.push((striker, amount)),
                }
            }
            Event::Delayed { swaps, .. } => self.delay += swaps,
            Event::Swapped { is_free } => self.is_free_swap = is_free,
            Event::CountedDown => self.has_enemy_begun = true,
            Event::Hurt { damage, blocked, cause: Cause::Relic(_) | Cause::Enemy }
                if !self.has_enemy_begun =>
            {
                self.cost += damage + blocked
            }
            _ => {}
        }
    }

    /// The slots of the relics that have a line.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.terms
            .iter()
            .filter_map(|&(_, cause)| if let Cause::Relic(slot) = cause { Some(slot) } else { None })
    }

    /// The damage as a sum, such as "12 ×2 = 24", or only as a number if nothing has multiplied it.
    pub fn sum(&self) -> String {
        let mut added = 0;
        let mut changes = String::new();
        for &(term, cause) in &self.terms {
            match term {
                Term::Plus(amount) if changes.is_empty() && cause != Cause::Squares => added += amount,
                _ => changes += &format!(" {}", in_signs(term)),
            }
        }
        if self.cascade_damage > 0 {
            changes += &format!(" +{}", self.cascade_damage);
        }
        if changes.is_empty() || added == 0 {
            self.damage.to_string()
        } else {
            format!("{added}{changes} = {}", self.damage)
        }
    }

    /// The lines that make up the damage.
    pub fn damage_lines(&self, kit: &Kit, words: Words) -> Vec<Line> {
        let line = |term, cause: Cause| Line {
            name: words.blow_cause(cause, kit).into(),
            value: in_signs(term),
            colour: cause.relic(kit).map_or(INK, colour_of),
        };
        let mut lines: Vec<Line> = self.terms.iter().map(|&(term, cause)| line(term, cause)).collect();
        if self.cascade_damage > 0 {
            lines.push(line(Term::Plus(self.cascade_damage), Cause::Cascade));
        }
        lines
    }

    /// Everything but the damage, in a few words each.
    pub fn other_gains(&self, kit: &Kit, words: Words) -> Vec<String> {
        let amounts = [
            (Text::GainShield, self.shield),
            (Text::GainHealth, self.healing),
            (Text::GainFreeStrike, u32::from(self.has_earned_strike)),
            (Text::GainLayers, self.layers),
            (Text::GainDelay, self.delay),
            (Text::HurtsYou, self.cost),
        ];
        let mut gains = Vec::new();
        if self.is_free_swap {
            gains.push(words.get(Text::SwapWithoutLine).into());
        }
        for (text, amount) in amounts.into_iter().filter(|&(_, amount)| amount > 0) {
            gains.push(words.format(text, &[&amount]));
        }
        for &(striker, amount) in &self.charges {
            gains.push(format!("{} +{amount}", words.name(kit.laid_striker(striker).relic.name)));
        }
        gains
    }

    /// The whole tally in one or two lines.
    pub fn in_words(&self, kit: &Kit, words: Words) -> String {
        let mut parts = self.other_gains(kit, words);
        // While a blow is still being counted up, it has dealt nothing yet.
        if self.landed > 0 || self.damage > 0 {
            parts.insert(0, words.format(Text::GainDamage, &[&self.sum()]));
        }
        parts.join(" · ")
    }

    pub fn draw(&self, panel: Rect, kit: &Kit, words: Words, canvas: &mut Canvas) {
        let mut rest = panel.inset(12.0);
        let total = rest.cut_bottom(34.0);
        canvas.rect(Rect { y: total.y - 4.0, h: 1.0, ..total }, faded(INK, 0.15));
        canvas.text(words.get(Text::Damage), total, LABEL.coloured(QUIET).left());
        canvas.text(&words.number(self.damage), total, BANNER.sized(32.0).right());
        canvas.text(
            &self.other_gains(kit, words).join(" · "),
            rest.cut_bottom(36.0),
            LABEL.sized(14.0).coloured(GREEN).left(),
        );

        // If the lines do not all fit, the last are shown, because those are the ones that multiply.
        let lines = self.damage_lines(kit, words);
        let height = (rest.h / lines.len().max(1) as f32).clamped(17.0, ROW_HEIGHT);
        let hidden = lines.len().saturating_sub((rest.h / height + 0.1) as usize);
        for (index, line) in lines[hidden..].iter().enumerate() {
            let row = Rect { y: rest.y + index as f32 * height, h: height + 2.0, ..rest };
            canvas.text(&line.name, row, BODY.sized(15.0).left());
            canvas.text(&line.value, row, LABEL.coloured(line.colour).right());
        }
    }
}

pub fn in_signs(term: Term) -> String {
    match term {
        Term::Plus(amount) => format!("+{amount}"),
        Term::Times(factor) => format!("×{factor}"),
        Term::Minus(amount) => format!("-{amount}"),
    }
}
