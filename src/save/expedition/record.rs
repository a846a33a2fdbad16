//! The records of ended runs in the save, and what the latest run has earned.

use super::core::{read_core, write_core};
use super::read_setup;
use crate::logic::document::{Node, Problem};
use crate::logic::expedition::{
    BestStrike, DEPTHS, Design, Foe, Outcome, RANKS, Record, Relic, Reward, UNLOCKS,
};

const REWARDS: &[&str] = &["relics", "core", "rank"];

pub fn write_record(record: &Record) -> Node {
    let outcome = match record.outcome {
        Outcome::Won => "won",
        Outcome::Abandoned => "abandoned",
        Outcome::BeatenBy(foe) => foe.id,
    };
    let members = [
        ("code", record.setup.to_code().into()),
        ("depth", record.depth.into()),
        ("outcome", outcome.into()),
        ("best_strike", record.best_strike.map(write_best_strike).into()),
    ];
    Node::object(members.into_iter().chain(write_core(&record.core)))
}

pub fn read_record(node: &Node) -> Result<Record, Problem> {
    let find_outcome = |word: &str| match word {
        "won" => Some(Outcome::Won),
        "abandoned" => Some(Outcome::Abandoned),
        foe => Foe::find(foe).map(Outcome::BeatenBy),
    };
    Ok(Record {
        setup: read_setup(node)?,
        depth: node.require("depth")?.number(0..=DEPTHS - 1)?,
        outcome: node.require("outcome")?.named(find_outcome)?,
        core: read_core(node)?,
        best_strike: node.optional("best_strike", read_best_strike)?,
    })
}

pub fn write_best_strike(best: BestStrike) -> Node {
    Node::list([Node::from(best.relic.id), best.damage.into()])
}

pub fn read_best_strike(node: &Node) -> Result<BestStrike, Problem> {
    let [relic, damage] = node.as_array()?;
    Ok(BestStrike { relic: relic.named(Relic::find)?, damage: damage.any_number()? })
}

pub fn write_reward(reward: &Reward) -> Node {
    let (kind, number) = match *reward {
        Reward::Relics(unlocks) => ("relics", unlocks),
        Reward::Core(design) => ("core", design as u32),
        Reward::Rank(rank) => ("rank", rank),
    };
    Node::list([Node::from(kind), number.into()])
}

pub fn read_reward(node: &Node) -> Result<Reward, Problem> {
    let [kind, number] = node.as_array()?;
    Ok(match REWARDS[kind.keyword(REWARDS)?] {
        "relics" => Reward::Relics(number.number(1..=UNLOCKS)?),
        "core" => Reward::Core(number.number(0..=Design::all().len() as u32 - 1)? as usize),
        _ => Reward::Rank(number.number(1..=RANKS)?),
    })
}
