//! Solves a level as a person does: one placement at a time, each with a reason that can be seen.
//!
//! A step looks at one socket, or at one fragment that must be used, and finds that all its options but one
//! fail at once. Its *width* is how many options there were. A level *needs no guess* if such steps fill it.

mod bit_set;
mod flaw;
mod table;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::{Answer, Cells, Level, Placement, Solver};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};
pub use flaw::Flaw;
use table::{State, Table};

/// No step that is meant for a person is wider.
pub const WIDEST: usize = 12;
/// More options than this that all lead to a filling are no longer a choice that a person can see through.
const WIDEST_CHOICE: usize = 8;

/// From easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// Only one thing fits this socket.
    OnlyFit,
    /// This fragment has one place.
    OnlyPlace,
    /// The others would leave a pocket of a size that no fragments add up to.
    Pocket,
    /// The others would part two sockets that go together whichever fragment is used.
    Together,
    /// The others would use up the only fragment that can cover some socket.
    Reserved,
    /// The others would leave a socket that nothing covers.
    Stranded,
    /// The others would leave a fragment with no place.
    Crowded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Socket(Pos),
    Entry(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub look: Look,
    pub placement: Placement,
    /// The options that fail at once, the hardest to see first.
    pub rejected: Vec<(Placement, Flaw)>,
    /// How many options lead to a filling. With more than one, the level has several fillings.
    pub sound: usize,
}

impl Step {
    pub fn width(&self) -> usize {
        self.rejected.len() + self.sound
    }

    pub fn technique(&self) -> Technique {
        technique(self.look, self.rejected.first().map(|(_, flaw)| flaw))
    }
}

fn technique(look: Look, hardest: Option<&Flaw>) -> Technique {
    match (hardest, look) {
        (Some(flaw), _) => flaw.technique(),
        (None, Look::Socket(_)) => Technique::OnlyFit,
        (None, Look::Entry(_)) => Technique::OnlyPlace,
    }
}

/// Which steps may be taken, and which of them is.
#[derive(Clone, Copy)]
pub struct Method {
    pub hardest: Technique,
    pub widest: usize,
    /// The step with the easiest technique, rather than the narrowest.
    pub prefers_ease: bool,
    /// Whether it may pick among options that all lead to a filling. If not, what it fills has only one.
    pub may_choose: bool,
}

impl Method {
    /// It defines whether a level needs a guess, and its width.
    pub const JUDGE: Method =
        Method { hardest: Technique::Crowded, widest: usize::MAX, prefers_ease: false, may_choose: true };
    /// For hints and grades.
    pub const TEACHER: Method = Method { prefers_ease: true, ..Method::JUDGE };
}

/// For each option that has been weighed in this position: its flaw, if it has one.
type Flaws = BTreeMap<usize, Option<Flaw>>;

pub struct Reasoner<'a> {
    meter: &'a Meter,
    level: &'a Level,
    deadline: Work,
    table: Table,
    state: State,
}

impl<'a> Reasoner<'a> {
    /// `None` if the level has far more placements than anyone could reason about.
    pub async fn new(meter: &'a Meter, level: &'a Level, deadline: Work) -> Option<Reasoner<'a>> {
        let table = Table::new(meter, level).await?;
        Some(Reasoner { meter, level, deadline, state: table.start(level), table })
    }

    pub fn free(&self) -> Cells {
        self.state.free
    }

    /// The entry and the sockets of each placement that is still open.
    pub fn options(&self) -> impl Iterator<Item = (usize, &[Pos])> {
        self.state.open.iter().map(|option| (self.table.entry(option), self.table.cells(option)))
    }

    /// What is plainly wrong with the position as it stands.
    pub fn flaw(&self) -> Option<Flaw> {
        self.table.flaw(&self.state, None)
    }

    /// A socket whose few options all fail at once.
    pub async fn hopeless_socket(&self) -> Option<Pos> {
        let mut flaws = Flaws::new();
        for (_, look) in self.table.looks(&self.state, WIDEST) {
            let options = self.table.options_of(&self.state, look);
            if let (Look::Socket(socket), None) = (look, self.survivors(&options, WIDEST, &mut flaws).await) {
                return Some(socket);
            }
        }
        None
    }

    /// Takes steps until the board is full, which gives them all, or until none is left.
    pub async fn finish(&mut self, method: Method) -> Answer<Vec<Step>> {
        let mut steps = Vec::new();
        while !self.state.free.is_empty() {
            match self.step(method).await {
                Answer::Yes(step) => steps.push(step),
                Answer::No => return Answer::No,
                Answer::Unknown => return Answer::Unknown,
            }
        }
        Answer::Yes(steps)
    }

    /// Finds the next step, and takes it.
    pub async fn step(&mut self, method: Method) -> Answer<Step> {
        let mut flaws = Flaws::new();
        let mut best: Option<(Technique, Look, Vec<usize>)> = None;
        self.meter.spend(self.table.work_of_a_glance()).await;
        for (width, look) in self.table.looks(&self.state, method.widest) {
            let is_good_enough = |&(found, ..): &(Technique, Look, Vec<usize>)| {
                !method.prefers_ease || found <= Technique::Pocket || width > WIDEST
            };
            if best.as_ref().is_some_and(is_good_enough) {
                break;
            }
            if self.meter.spent() >= self.deadline {
                return Answer::Unknown;
            }
            let options = self.table.options_of(&self.state, look);
            let most_sound = if method.may_choose && best.is_none() { WIDEST_CHOICE } else { 1 };
            let Some(sound) = self.survivors(&options, most_sound, &mut flaws).await else { continue };
            let hardest = options
                .iter()
                .filter_map(|&option| flaws.get(&option)?.as_ref())
                .max_by_key(|flaw| flaw.technique());
            let found = technique(look, hardest);
            let is_better = found <= method.hardest && best.as_ref().is_none_or(|(known, ..)| found < *known);
            if is_better && (sound.len() == 1 || self.all_lead_to_a_filling(&sound).await) {
                best = Some((found, look, options));
            }
        }
        match best.and_then(|(_, look, options)| self.take(look, &options, &flaws)) {
            Some(step) => Answer::Yes(step),
            None if self.meter.spent() >= self.deadline => Answer::Unknown,
            None => Answer::No,
        }
    }

    /// The options that do not fail at once. `None` if there are none, or more than `most`.
    async fn survivors(&self, options: &[usize], most: usize, flaws: &mut Flaws) -> Option<Vec<usize>> {
        let mut sound = Vec::new();
        for &option in options {
            if let Entry::Vacant(unknown) = flaws.entry(option) {
                unknown.insert(
                    self.table.flaw(&self.table.after(&self.state, option), Some((&self.state, option))),
                );
                self.meter.spend(self.table.work_of_a_glance()).await;
            }
            if flaws[&option].is_none() {
                sound.push(option);
            }
            if sound.len() > most {
                return None;
            }
        }
        (!sound.is_empty()).then_some(sound)
    }

    async fn all_lead_to_a_filling(&self, options: &[usize]) -> bool {
        for &option in options {
            let rest = self.table.after(&self.state, option).remainder(self.level);
            if !matches!(Solver::new(self.meter, &rest, self.deadline).await.solve().await, Answer::Yes(_)) {
                return false;
            }
        }
        true
    }

    fn take(&mut self, look: Look, options: &[usize], flaws: &Flaws) -> Option<Step> {
        let placement = |option: usize| {
            self.level
                .placement_on(self.table.entry(option), self.table.cells(option).iter().copied().collect())
        };
        let mut rejected = Vec::new();
        let mut sound = Vec::new();
        for &option in options {
            match flaws[&option] {
                Some(flaw) => rejected.push((placement(option)?, flaw)),
                None => sound.push(option),
            }
        }
        rejected.order_by_key(|(_, flaw)| std::cmp::Reverse(flaw.technique()));
        let step = Step { look, placement: placement(sound[0])?, rejected, sound: sound.len() };
        self.state = self.table.after(&self.state, sound[0]);
        Some(step)
    }
}

/// How a level that needs no guess is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The easiest at each turn.
    pub steps: Vec<Step>,
    /// That of the widest step, when the narrowest is taken at each turn.
    pub width: usize,
}

impl Explanation {
    /// The hardest technique that it takes.
    pub fn grade(&self) -> Technique {
        self.steps.iter().map(Step::technique).max().unwrap_or(Technique::OnlyFit)
    }
}

pub async fn steps(meter: &Meter, level: &Level, method: Method, deadline: Work) -> Answer<Vec<Step>> {
    match Reasoner::new(meter, level, deadline).await {
        Some(mut reasoner) => reasoner.finish(method).await,
        None => Answer::Unknown,
    }
}

/// `No` means that the level needs a guess, or has no filling.
pub async fn explain(meter: &Meter, level: &Level, deadline: Work) -> Answer<Explanation> {
    let narrowest = match steps(meter, level, Method::JUDGE, deadline).await {
        Answer::Yes(steps) => steps,
        Answer::No => return Answer::No,
        Answer::Unknown => return Answer::Unknown,
    };
    let width = narrowest.iter().map(Step::width).max().unwrap_or(0);
    // Where there is a choice of fillings, the easiest steps may lead to one that takes a guess.
    match steps(meter, level, Method::TEACHER, deadline).await {
        Answer::Yes(steps) => Answer::Yes(Explanation { steps, width }),
        _ => Answer::Yes(Explanation { steps: narrowest, width }),
    }
}
