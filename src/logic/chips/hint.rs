//! Hints. [`judge`] finds out whether the player's position can still be finished, and gives either a next
//! placement or the fragments that are wrong, with a reason where there is a short one.

use super::reason::{Flaw, Method, Reasoner, Step};
use super::{Answer, BestFound, Level, Placement, Position, Solver, optimise};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};

/// A few seconds in the browser. No shipped level comes near it.
pub const HINT_BUDGET: Work = 100_000_000;
/// The work that may go into finding a reason, on top of the hint's own budget.
const REASON_BUDGET: Work = 10_000_000;

/// How much a hint tells. The first step is free, and each further one counts as a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    /// Whether the board can still be finished.
    #[default]
    Solvable,
    /// Where to look.
    Location,
    Why,
    Placement,
}

impl Detail {
    pub const ALL: [Detail; 4] = [Detail::Solvable, Detail::Location, Detail::Why, Detail::Placement];
    /// These names are in saves, so they must never change.
    pub const KEYWORDS: &[&str] = &["whether", "look", "why", "placement"];
}

/// What the player is trying to reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    AnyFilling,
    BestScore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The board can be finished, and this step follows by reasoning.
    Reasoned(Step),
    /// This placement leads to the aim, but only the solver shows that: no short reason was found.
    Found(Placement),
    DeadEnd(Mistake),
    /// Not even the empty board can be filled.
    Impossible,
    Full,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The fragments to lift so that the aim can be reached again. Empty if the budget ran out first.
    pub wrong: Vec<Placement>,
    pub why: Why,
}

/// Why a position is a dead end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// The `flaw` appears once the `forced` placements have been made.
    Flawed { forced: Vec<Placement>, flaw: Flaw },
    /// After the `forced` placements, every way to cover this socket fails at once.
    Hopeless { forced: Vec<Placement>, socket: Pos },
    /// Only trying everything shows it.
    NoFilling,
    /// The board can be filled, but this is the highest score possible while the wrong fragments stay where
    /// they are, whatever else is moved.
    ShortOfBest(u32),
    /// The wrong fragments could be part of a best filling, but not together with the others. This is the
    /// highest score possible with everything that is placed.
    ShortTogether(u32),
}

/// What all the searches for one hint share.
struct HintSearch<'a> {
    meter: &'a Meter,
    level: &'a Level,
    aim: Aim,
    work_limit: Work,
}

/// Judges the position in which `placed` lies on `level`. The search for a best score ignores `budget`, so
/// with [`Aim::BestScore`] the caller must stop the search if it runs too long.
pub async fn judge(meter: &Meter, level: &Level, placed: &[Placement], aim: Aim, budget: Work) -> Verdict {
    let search = HintSearch { meter, level, aim, work_limit: meter.work_limit(budget) };
    let completion = search.complete(placed).await;
    // The score that counts as reaching the aim. When any filling will do, every filling scores 0.
    let goal = match (&completion, aim) {
        (Answer::Unknown, _) => return Verdict::Unknown,
        (Answer::Yes(_), Aim::AnyFilling) => 0,
        _ => match search.complete(&[]).await {
            Answer::Yes(best) => search.score(&best),
            Answer::No => return Verdict::Impossible,
            Answer::Unknown => return Verdict::DeadEnd(Mistake { wrong: Vec::new(), why: Why::NoFilling }),
        },
    };
    match completion {
        Answer::Yes(filling) if search.score(&filling) >= goal => {
            search.next_step(placed, &filling[placed.len()..]).await
        }
        Answer::Yes(filling) => {
            let wrong = search.wrong_among(placed, goal).await;
            let why = match search.complete(&wrong).await {
                Answer::Yes(best) if search.score(&best) < goal => Why::ShortOfBest(search.score(&best)),
                _ => Why::ShortTogether(search.score(&filling)),
            };
            Verdict::DeadEnd(Mistake { wrong, why })
        }
        _ => {
            let wrong = search.wrong_among(placed, goal).await;
            Verdict::DeadEnd(Mistake { why: search.why(placed, &wrong).await, wrong })
        }
    }
}

impl HintSearch<'_> {
    /// The part of the level that is left after `placed`.
    fn rest_after(&self, placed: &[Placement]) -> Level {
        Position::new(self.level, placed).unwrap_or_else(|_| Position::empty(self.level)).remainder()
    }

    fn score(&self, filling: &[Placement]) -> u32 {
        if self.aim == Aim::BestScore { self.level.score(filling) } else { 0 }
    }

    /// A filling that begins with `placed`. If the aim is the best score, it is the best such filling.
    async fn complete(&self, placed: &[Placement]) -> Answer<Vec<Placement>> {
        let rest = self.rest_after(placed);
        match Solver::new(self.meter, &rest, self.work_limit).await.solve().await {
            Answer::Yes(mut others) => {
                if self.aim == Aim::BestScore && !others.is_empty() {
                    let found = BestFound::default();
                    optimise(self.meter, &rest, &found).await;
                    if let Some(best) = found.get() {
                        others = best.filling;
                    }
                }
                Answer::Yes([placed, &others].concat())
            }
            no_filling => no_filling,
        }
    }

    /// Whether `placed` can be completed to a filling that scores at least `goal`. `None` if the budget has
    /// run out.
    async fn reaches(&self, placed: &[Placement], goal: u32) -> Option<bool> {
        match self.complete(placed).await {
            Answer::Yes(filling) => Some(self.score(&filling) >= goal),
            Answer::No if self.meter.spent() < self.work_limit => Some(false),
            _ => None,
        }
    }

    /// The placement to suggest: a reasoned step if there is one, or else one of `others`, which complete
    /// the board.
    async fn next_step(&self, placed: &[Placement], others: &[Placement]) -> Verdict {
        let rest = self.rest_after(placed);
        if self.aim == Aim::AnyFilling
            && let Some(mut reasoner) =
                Reasoner::new(self.meter, &rest, self.meter.work_limit(REASON_BUDGET)).await
            && let Answer::Yes(step) = reasoner.step(Method::TEACHER).await
        {
            return Verdict::Reasoned(step);
        }
        // The placement that touches the most rim and placed fragments is the easiest for a player to see.
        let closed_sides = |&placement: &Placement| {
            rest.cells(placement).map(|cell| 4 - rest.board.neighbours_of(cell)).sum::<usize>()
        };
        others.iter().copied().max_by_key(closed_sides).map_or(Verdict::Full, Verdict::Found)
    }

    /// The fragments to lift so that `goal` can be reached. If lifting one is enough, the latest such
    /// fragment is chosen. Otherwise the fragments are replayed in order, and each that does not go with
    /// those kept so far is wrong. Empty if the budget runs out.
    async fn wrong_among(&self, placed: &[Placement], goal: u32) -> Vec<Placement> {
        for index in (0..placed.len()).rev() {
            let all_but_one = [&placed[..index], &placed[index + 1..]].concat();
            match self.reaches(&all_but_one, goal).await {
                Some(true) => return vec![placed[index]],
                Some(false) => {}
                None => return Vec::new(),
            }
        }
        let mut kept = Vec::new();
        let mut wrong = Vec::new();
        for &placement in placed {
            match self.reaches(&[&kept[..], &[placement]].concat(), goal).await {
                Some(true) => kept.push(placement),
                Some(false) => wrong.push(placement),
                None => return Vec::new(),
            }
        }
        wrong
    }

    /// Explains a dead end by making forced placements until something is visibly wrong.
    async fn why(&self, placed: &[Placement], wrong: &[Placement]) -> Why {
        let rest = self.rest_after(placed);
        let work_limit = self.meter.work_limit(REASON_BUDGET);
        let Some(mut reasoner) = Reasoner::new(self.meter, &rest, work_limit).await else {
            return Why::NoFilling;
        };
        if wrong.is_empty() {
            return Why::NoFilling;
        }
        let mut forced = Vec::new();
        loop {
            if let Some(flaw) = reasoner.flaw() {
                return Why::Flawed { forced, flaw };
            }
            if let Some(socket) = reasoner.hopeless_socket().await {
                return Why::Hopeless { forced, socket };
            }
            match reasoner.step(Method { may_choose: false, ..Method::JUDGE }).await {
                Answer::Yes(step) => forced.push(step.placement),
                _ => return Why::NoFilling,
            }
        }
    }
}
