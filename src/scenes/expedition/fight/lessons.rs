//! The first fights teach one idea at a time. A lesson stays until the player has done what it says, so a reload
//! never uses one up.

use super::floor_art::is_kept;
use crate::logic::expedition::Kind;
use crate::logic::expedition::fight::{Battle, Buried, Cause, Event};
use crate::logic::gems::Board;
use crate::scenes::Context;
use crate::text::Text;

// The ids under which the save remembers each lesson.
const DIG: &str = "fight/dig";
const CHARGE: &str = "fight/charge";
const STRIKE: &str = "fight/strike";
const SHIELD: &str = "fight/shield";
const KEEP: &str = "fight/keep";
const PREVIEW: &str = "fight/preview";

fn enemy_id(battle: &Battle) -> String {
    format!("enemy/{}", battle.enemy.foe.id)
}

fn is_new(id: &str, context: &Context) -> bool {
    !context.player.save().taught.contains(id)
}

/// The lesson that matters most at this moment, if the player has any left to learn.
pub fn lesson(battle: &Battle, board: &Board, context: &Context) -> Option<String> {
    let words = context.words;
    let mut strikers = 0..battle.charges.len();
    let name = |striker| words.name(battle.kit.laid_striker(striker).relic.name);

    if is_new(STRIKE, context)
        && let Some(ready) = strikers.clone().find(|&striker| battle.check_striker(striker).is_ok())
    {
        Some(words.format(Text::TeachStrike, &[&name(ready)]))
    } else if is_new(DIG, context) {
        Some(words.get(Text::TeachDig).into())
    } else if is_new(SHIELD, context) && battle.harm_due(board) > battle.shield {
        Some(words.get(Text::TeachShield).into())
    } else if is_new(CHARGE, context)
        && let Some(first) = strikers.next()
    {
        let colour = words.colour(battle.kit.strikers[first].colours[0]);
        Some(words.format(Text::TeachCharge, &[&colour, &name(first)]))
    } else if is_new(KEEP, context) {
        Some(match battle.floor.buried.iter().find(|buried| is_kept(buried, &battle.floor)) {
            Some(kept) => words.format(Text::TeachKept, &[&words.name(kept.relic.name)]),
            None => words.get(Text::TeachKeep).into(),
        })
    } else if is_new(&enemy_id(battle), context)
        && let Some(advice) = battle.enemy.acts().find_map(|act| words.act_advice(act, &battle.enemy))
    {
        Some(advice)
    } else if is_new(PREVIEW, context) {
        Some(words.get(Text::TeachPreview).into())
    } else {
        None
    }
}

/// What to tell a player who is spending picks.
pub fn digging_advice(battle: &Battle) -> Text {
    let floor = &battle.floor;
    let is_open_keystone = |buried: &Buried| buried.relic.kind() == Kind::Keystone && !floor.is_whole(buried);
    if !battle.can_pick() {
        Text::NothingToDig
    } else if floor.buried.iter().any(is_open_keystone) {
        Text::TeachKeystone
    } else {
        Text::TeachPicks
    }
}

/// Marks the lessons that `event` shows to be learnt. `battle` is the state before the move.
pub fn note_what_is_learnt(event: &Event, battle: &Battle, context: &mut Context) {
    let learnt = match *event {
        Event::Dug { .. } => DIG,
        Event::Struck { .. } => STRIKE,
        Event::Charged { striker, amount, .. } if amount >= battle.missing_charge(striker) => CHARGE,
        Event::Shielded { cause: Cause::Gems, .. } if battle.enemy.countdown == 1 => SHIELD,
        Event::Won { .. } => {
            context.player.mark_taught(&enemy_id(battle));
            // The preview is taught through the fight after the first.
            if is_new(KEEP, context) { KEEP } else { PREVIEW }
        }
        _ => return,
    };
    context.player.mark_taught(learnt);
    if learnt == STRIKE {
        context.player.mark_taught(CHARGE);
    }
}
