//! A fight in words: its strikers and cells, and the explanation behind each part of the screen.

use super::{Fighting, floor_art};
use crate::logic::expedition::Refusal;
use crate::logic::expedition::fight::{FIRE_DAMAGE, GROWTH, Side};
use crate::logic::forge::Forge;
use crate::logic::grid::Pos;
use crate::scenes::expedition::run;
use crate::scenes::{Context, SceneMessage};
use crate::text::{Text, Words};

/// Asks about one part of the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Intent,
    Enemy,
    Player,
    LastMove,
    Floor,
    /// A small screen has one place to tap for both.
    LastMoveAndFloor,
    /// A forge's rule and its relics.
    Forge(Forge),
}

impl SceneMessage for Topic {}

impl Fighting {
    /// What a screen reader says for a striker: its sentence, and what it is waiting for.
    pub(super) fn describe_striker(&self, striker: usize, words: Words) -> String {
        let battle = &self.seen;
        let state = match battle.check_striker(striker) {
            Ok(()) => words.get(Text::Ready).into(),
            Err(Refusal::NotCharged) => {
                let colours = words.colours(&battle.kit.strikers[striker].colours);
                words.format(Text::NeedsCharge, &[&battle.missing_charge(striker), &colours])
            }
            Err(refusal) => words.run_refusal(refusal).into(),
        };
        format!("{} {state}", words.relic_line(battle.kit.laid_striker(striker).relic))
    }

    pub(super) fn describe_picks_at_stake(&self, words: Words) -> String {
        if self.seen.floor.covered().is_empty() {
            return String::new();
        }
        words.format(Text::PicksAtStake, &[&self.seen.picks_for_a_win()])
    }

    /// What a screen reader says for a cell.
    pub(super) fn describe_cell(&self, at: Pos, context: &Context) -> String {
        let words = context.words;
        let battle = &self.seen;
        let mut parts = Vec::new();
        if !self.is_picking() {
            parts.push(words.gem(self.seen_board.at(at)));
        }
        if let Some(buried) = battle.floor.buried_at(at) {
            let text = if buried.pip == at { Text::CellPip } else { Text::CellBuried };
            parts.push(words.format(text, &[&words.name(buried.relic.name), &battle.floor.rock[at]]));
        }
        let layers = [
            (battle.marks, Text::CellMarked),
            (battle.fire, Text::Fire),
            (battle.squares.held_by(Side::Player), Text::CellYours),
            (battle.squares.held_by(Side::Enemy), Text::CellTheirs),
        ];
        parts.extend(
            layers
                .into_iter()
                .filter(|(cells, _)| cells.contains(at))
                .map(|(_, text)| words.get(text).into()),
        );
        let mut content = parts.join(" · ");
        if self.picked_cell() == Some(at) {
            content = words.format(Text::Chosen, &[&content]);
        }
        words.cell(at, &content)
    }

    pub(super) fn explain(&self, topic: Topic, context: &mut Context) {
        let words = context.words;
        let enemy = &self.seen.enemy;
        let (title, paragraphs) = match topic {
            Topic::Intent if self.is_picking() => (Text::UnderTheBoard, self.floor_in_words(words)),
            Topic::Intent => {
                let mut paragraphs = vec![words.announcement(&self.seen, &self.seen_board).join("\n")];
                paragraphs.extend(enemy.acts().filter_map(|act| words.act_advice(act, enemy)));
                if let Some(wager) = enemy.wager() {
                    paragraphs.push(
                        words.format(Text::AboutFullGrid, &[&(wager / 2), &(enemy.damage_of_a_line() / 2)]),
                    );
                }
                paragraphs.push(words.get(Text::TeachShield).into());
                (Text::WhatItDoes, paragraphs)
            }
            Topic::Enemy => {
                (Text::ItsCycle, vec![words.cycles(enemy), words.format(Text::GrowthAbout, &[&GROWTH])])
            }
            Topic::Player => {
                let laws = run(context).map(|run| words.laws(&run.core.laws)).unwrap_or_default();
                (Text::HealthAndShield, vec![words.format(Text::HeroAbout, &[&FIRE_DAMAGE]), laws])
            }
            Topic::LastMove => {
                (Text::LastMove, vec![self.tally_in_words(words), words.get(Text::DamageAbout).into()])
            }
            Topic::Forge(forge) => (Text::Relics, self.forge_in_words(forge, words)),
            Topic::Floor => (Text::UnderTheBoard, self.floor_in_words(words)),
            Topic::LastMoveAndFloor => {
                let mut paragraphs = self.floor_in_words(words);
                let tally = self.tally_in_words(words);
                if !tally.is_empty() {
                    paragraphs.push(format!("{}\n{tally}", words.get(Text::LastMove)));
                }
                (Text::UnderTheBoard, paragraphs)
            }
        };
        context.stack.tell(title, paragraphs.join("\n\n").trim());
    }

    fn tally_in_words(&self, words: Words) -> String {
        let kit = &self.seen.kit;
        let mut lines: Vec<String> = self
            .tally
            .damage_lines(kit, words)
            .iter()
            .map(|line| format!("{} {}", line.name, line.value))
            .collect();
        lines.push(self.tally.in_words(kit, words));
        lines.join("\n")
    }

    fn floor_in_words(&self, words: Words) -> Vec<String> {
        let floor = &self.seen.floor;
        let mut paragraphs = Vec::new();
        for buried in &floor.buried {
            let progress = floor_art::progress_in_words(buried, &self.seen, words);
            let heading =
                [words.name(buried.relic.name), &words.relic_kind(buried.relic), &progress].join(" · ");
            paragraphs.push(format!("{heading}\n{}", words.relic(buried.relic)));
        }
        paragraphs.push(words.get(Text::KeepAbout).into());
        paragraphs
    }
}
