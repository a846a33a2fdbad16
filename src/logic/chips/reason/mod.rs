//! Solves a level as a person does: one placement at a time, each with a reason that can be seen.
//!
//! A step looks at one socket, or at one fragment that must be used, and finds that all its options but one
//! fail at once. Its *width* is how many options there were. A level *needs no guess* if such steps fill it.

mod bit_set;
mod flaw;
mod table;

use super::{Answer, Cells, Level, Placement, Solver};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::{Meter, Work};
use crate::logic::sorted_map::SortedMap;
pub use flaw::Flaw;
use table::{State, Table};

/// The widest step that a person is expected to follow.
pub const WIDEST: usize = 12;
/// A step may choose among at most this many options that all lead to a filling. A person could not check
/// more.
const WIDEST_CHOICE: usize = 8;

/// What a player has to notice to make a step, from easy to hard. "The others" are the options that the step
/// rejects.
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

/// What a step looks at: a socket that must be covered, or an entry of the stock that must be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Socket(Pos),
    Entry(usize),
}

/// One placement, with the reasoning that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub subject: Subject,
    pub placement: Placement,
    /// The placements that fail at once, the hardest to see first.
    pub rejected: Vec<(Placement, Flaw)>,
    /// How many placements lead to a filling. With more than one, the level has several fillings.
    pub viable_count: usize,
}

impl Step {
    pub fn width(&self) -> usize {
        self.rejected.len() + self.viable_count
    }

    pub fn technique(&self) -> Technique {
        technique(self.subject, self.rejected.first().map(|(_, flaw)| flaw))
    }
}

/// The technique of a step that looks at `subject`, given the hardest flaw among the options that it rejects.
fn technique(subject: Subject, hardest: Option<&Flaw>) -> Technique {
    match (hardest, subject) {
        (Some(flaw), _) => flaw.technique(),
        (None, Subject::Socket(_)) => Technique::OnlyFit,
        (None, Subject::Entry(_)) => Technique::OnlyPlace,
    }
}

/// Which steps the reasoner may take, and how it picks among them.
#[derive(Clone, Copy)]
pub struct Method {
    pub hardest: Technique,
    pub widest: usize,
    /// Whether to take the step with the easiest technique. If not, the narrowest step is taken.
    pub prefers_ease: bool,
    /// Whether a step may pick among several options that all lead to a filling. Without this, the reasoner
    /// finishes only levels that have exactly one filling.
    pub may_choose: bool,
}

impl Method {
    /// The method that defines whether a level needs a guess, and what its width is.
    pub const JUDGE: Method =
        Method { hardest: Technique::Crowded, widest: usize::MAX, prefers_ease: false, may_choose: true };
    /// The method for hints and grades, which finds the steps that are easiest to explain.
    pub const TEACHER: Method = Method { prefers_ease: true, ..Method::JUDGE };
}

/// A cache for one position: each option that has been checked, with the flaw that it leads to, if any.
type Flaws = SortedMap<usize, Option<Flaw>>;

/// A step that has been found, but not yet taken.
struct Candidate {
    technique: Technique,
    subject: Subject,
    options: Vec<usize>,
}

pub struct Reasoner<'a> {
    meter: &'a Meter,
    level: &'a Level,
    work_limit: Work,
    table: Table,
    state: State,
}

impl<'a> Reasoner<'a> {
    /// `None` if the level has far more placements than anyone could reason about.
    pub async fn new(meter: &'a Meter, level: &'a Level, work_limit: Work) -> Option<Reasoner<'a>> {
        let table = Table::new(meter, level).await?;
        Some(Reasoner { meter, level, work_limit, state: table.start(level), table })
    }

    pub fn free(&self) -> Cells {
        self.state.empty_sockets
    }

    /// The entry and the sockets of each placement that is still legal.
    pub fn options(&self) -> impl Iterator<Item = (usize, &[Pos])> {
        self.state.legal_options.iter().map(|option| (self.table.entry(option), self.table.cells(option)))
    }

    /// What is plainly wrong with the position as it stands.
    pub fn flaw(&self) -> Option<Flaw> {
        self.table.flaw(&self.state, None)
    }

    /// A socket whose few options all fail at once.
    pub async fn hopeless_socket(&self) -> Option<Pos> {
        let mut flaws = Flaws::default();
        for (_, subject) in self.table.subjects(&self.state, WIDEST) {
            let options = self.table.options_of(&self.state, subject);
            let survivors = self.survivors(&options, WIDEST, &mut flaws).await;
            if survivors.is_none()
                && let Subject::Socket(socket) = subject
            {
                return Some(socket);
            }
        }
        None
    }

    /// Takes steps until the board is full, and returns them. `No` means that no further step could be
    /// found.
    pub async fn finish(&mut self, method: Method) -> Answer<Vec<Step>> {
        let mut steps = Vec::new();
        while !self.state.empty_sockets.is_empty() {
            match self.step(method).await {
                Answer::Yes(step) => steps.push(step),
                Answer::No => return Answer::No,
                Answer::Unknown => return Answer::Unknown,
            }
        }
        Answer::Yes(steps)
    }

    /// Finds the next step, and takes it. Sockets and entries are tried from the narrowest to the widest.
    pub async fn step(&mut self, method: Method) -> Answer<Step> {
        let mut flaws = Flaws::default();
        let mut best: Option<Candidate> = None;
        self.meter.spend(self.table.work_of_a_scan()).await;
        for (width, subject) in self.table.subjects(&self.state, method.widest) {
            if let Some(best) = &best {
                let wants_easier =
                    method.prefers_ease && best.technique > Technique::Pocket && width <= WIDEST;
                if !wants_easier {
                    break;
                }
            }
            if self.meter.spent() >= self.work_limit {
                return Answer::Unknown;
            }
            let options = self.table.options_of(&self.state, subject);
            // A step with a choice never replaces one that has already been found.
            let most_viable = if method.may_choose && best.is_none() { WIDEST_CHOICE } else { 1 };
            let Some(viable) = self.survivors(&options, most_viable, &mut flaws).await else { continue };
            let found_flaws = options.iter().filter_map(|option| flaws.get(option)?.as_ref());
            let technique = technique(subject, found_flaws.max_by_key(|flaw| flaw.technique()));
            let is_allowed = technique <= method.hardest;
            let is_easier = best.as_ref().is_none_or(|best| technique < best.technique);
            if is_allowed && is_easier && (viable.len() == 1 || self.all_lead_to_a_filling(&viable).await) {
                best = Some(Candidate { technique, subject, options });
            }
        }
        match best.and_then(|best| self.take(best.subject, &best.options, &flaws)) {
            Some(step) => Answer::Yes(step),
            None if self.meter.spent() >= self.work_limit => Answer::Unknown,
            None => Answer::No,
        }
    }

    /// The options that do not fail at once. `None` if there are none, or more than `most`.
    async fn survivors(&self, options: &[usize], most: usize, flaws: &mut Flaws) -> Option<Vec<usize>> {
        let mut viable = Vec::new();
        for &option in options {
            if !flaws.contains_key(&option) {
                let next = self.table.after(&self.state, option);
                flaws.insert(option, self.table.flaw(&next, Some((&self.state, option))));
                self.meter.spend(self.table.work_of_a_scan()).await;
            }
            if matches!(flaws.get(&option), Some(None)) {
                viable.push(option);
            }
            if viable.len() > most {
                return None;
            }
        }
        if viable.is_empty() { None } else { Some(viable) }
    }

    async fn all_lead_to_a_filling(&self, options: &[usize]) -> bool {
        for &option in options {
            let rest = self.table.after(&self.state, option).remainder(self.level);
            if !matches!(Solver::new(self.meter, &rest, self.work_limit).await.solve().await, Answer::Yes(_))
            {
                return false;
            }
        }
        true
    }

    /// Plays the first of `options` that has no flaw, and describes the step.
    fn take(&mut self, subject: Subject, options: &[usize], flaws: &Flaws) -> Option<Step> {
        let placement = |option: usize| {
            let cells = self.table.cells(option).iter().copied().collect();
            self.level.placement_on(self.table.entry(option), cells)
        };
        let mut rejected = Vec::new();
        let mut viable = Vec::new();
        for &option in options {
            match *flaws.get(&option)? {
                Some(flaw) => rejected.push((placement(option)?, flaw)),
                None => viable.push(option),
            }
        }
        rejected.order_by_key(|(_, flaw)| std::cmp::Reverse(flaw.technique()));
        let step = Step { subject, placement: placement(viable[0])?, rejected, viable_count: viable.len() };
        self.state = self.table.after(&self.state, viable[0]);
        Some(step)
    }
}

/// How a level that needs no guess is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The steps, choosing the easiest each time.
    pub steps: Vec<Step>,
    /// The width of the widest step, when the narrowest is chosen each time.
    pub width: usize,
}

impl Explanation {
    /// The hardest technique among the steps.
    pub fn grade(&self) -> Technique {
        self.steps.iter().map(Step::technique).max().unwrap_or(Technique::OnlyFit)
    }
}

/// The steps by which `method` fills `level` from the start.
pub async fn steps(meter: &Meter, level: &Level, method: Method, work_limit: Work) -> Answer<Vec<Step>> {
    match Reasoner::new(meter, level, work_limit).await {
        Some(mut reasoner) => reasoner.finish(method).await,
        None => Answer::Unknown,
    }
}

/// Solves `level` by reasoning. `No` means that it needs a guess, or has no filling.
pub async fn explain(meter: &Meter, level: &Level, work_limit: Work) -> Answer<Explanation> {
    let narrowest = match steps(meter, level, Method::JUDGE, work_limit).await {
        Answer::Yes(steps) => steps,
        Answer::No => return Answer::No,
        Answer::Unknown => return Answer::Unknown,
    };
    let width = narrowest.iter().map(Step::width).max().unwrap_or(0);
    // Where there is a choice of fillings, the easiest steps may lead to one that takes a guess.
    match steps(meter, level, Method::TEACHER, work_limit).await {
        Answer::Yes(steps) => Answer::Yes(Explanation { steps, width }),
        _ => Answer::Yes(Explanation { steps: narrowest, width }),
    }
}
