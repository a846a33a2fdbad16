//! The truth about a position, with the reason that a hint gives for it.

use super::reason::{Flaw, Method, Reasoner, Step};
use super::{Answer, BestFound, Level, Placement, Position, Solver, optimise};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};

/// A few seconds in the browser. No shipped level comes near it.
pub const HINT_BUDGET: Work = 100_000_000;
/// On top of that, what is spent on finding a reason.
const REASON_BUDGET: Work = 10_000_000;

/// How much a hint tells. The first step is free, and each further one counts as a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    /// Whether the board can still be finished.
    #[default]
    Whether,
    /// Where to look.
    Look,
    Why,
    Placement,
}

impl Detail {
    pub const ALL: [Detail; 4] = [Detail::Whether, Detail::Look, Detail::Why, Detail::Placement];
    pub const KEYWORDS: &[&str] = &["whether", "look", "why", "placement"];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    AnyFilling,
    BestScore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can be finished, and this follows.
    Reasoned(Step),
    /// It can be finished as aimed with this, for no short reason.
    Found(Placement),
    DeadEnd(Mistake),
    /// Not even the empty board can be filled.
    Impossible,
    Full,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Without these the aim can be reached again. It is empty if the budget ended first.
    pub wrong: Vec<Placement>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// It shows once the `forced` placements have been made.
    Flawed { forced: Vec<Placement>, flaw: Flaw },
    /// After the `forced` placements, every way to cover this socket fails at once.
    Hopeless { forced: Vec<Placement>, socket: Pos },
    /// Only trying everything shows it.
    NoFilling,
    /// The board can be filled, but for no more than this while the wrong fragments lie where they do,
    /// whatever else is moved.
    ShortOfBest(u32),
    /// The wrong fragments could be part of a best filling, but not together with the others. With all that is
    /// placed, the board can be filled for no more than this.
    ShortTogether(u32),
}

struct Coach<'a> {
    meter: &'a Meter,
    level: &'a Level,
    aim: Aim,
    deadline: Work,
}

/// The search for a best score does not heed `budget`, so its caller has to.
pub async fn judge(meter: &Meter, level: &Level, placed: &[Placement], aim: Aim, budget: Work) -> Verdict {
    let coach = Coach { meter, level, aim, deadline: meter.deadline(budget) };
    let completion = coach.complete(placed).await;
    let goal = match (&completion, aim) {
        (Answer::Unknown, _) => return Verdict::Unknown,
        (Answer::Yes(_), Aim::AnyFilling) => 0,
        _ => match coach.complete(&[]).await {
            Answer::Yes(best) => coach.score(&best),
            Answer::No => return Verdict::Impossible,
            Answer::Unknown => return Verdict::DeadEnd(Mistake { wrong: Vec::new(), why: Why::NoFilling }),
        },
    };
    match completion {
        Answer::Yes(filling) if coach.score(&filling) >= goal => {
            coach.next_step(placed, &filling[placed.len()..]).await
        }
        Answer::Yes(filling) => {
            let wrong = coach.wrong_among(placed, goal).await;
            let why = match coach.complete(&wrong).await {
                Answer::Yes(best) if coach.score(&best) < goal => Why::ShortOfBest(coach.score(&best)),
                _ => Why::ShortTogether(coach.score(&filling)),
            };
            Verdict::DeadEnd(Mistake { wrong, why })
        }
        _ => {
            let wrong = coach.wrong_among(placed, goal).await;
            Verdict::DeadEnd(Mistake { why: coach.why(placed, &wrong).await, wrong })
        }
    }
}

impl Coach<'_> {
    fn rest_after(&self, placed: &[Placement]) -> Level {
        Position::new(self.level, placed).unwrap_or_else(|_| Position::empty(self.level)).remainder()
    }

    fn score(&self, filling: &[Placement]) -> u32 {
        if self.aim == Aim::BestScore { self.level.score(filling) } else { 0 }
    }

    /// A filling that begins with `placed`: the best such, if that is the aim.
    async fn complete(&self, placed: &[Placement]) -> Answer<Vec<Placement>> {
        let rest = self.rest_after(placed);
        match Solver::new(self.meter, &rest, self.deadline).await.solve().await {
            Answer::Yes(mut others) => {
                if self.aim == Aim::BestScore && !others.is_empty() {
                    let found = BestFound::default();
                    optimise(self.meter, &rest, &found).await;
                    others = found.get().map_or(others, |best| best.filling);
                }
                Answer::Yes([placed, &others].concat())
            }
            no_filling => no_filling,
        }
    }

    /// `None` if the budget has ended.
    async fn reaches(&self, placed: &[Placement], goal: u32) -> Option<bool> {
        match self.complete(placed).await {
            Answer::Yes(filling) => Some(self.score(&filling) >= goal),
            Answer::No if self.meter.spent() < self.deadline => Some(false),
            _ => None,
        }
    }

    async fn next_step(&self, placed: &[Placement], others: &[Placement]) -> Verdict {
        let rest = self.rest_after(placed);
        if self.aim == Aim::AnyFilling
            && let Some(mut reasoner) =
                Reasoner::new(self.meter, &rest, self.meter.deadline(REASON_BUDGET)).await
            && let Answer::Yes(step) = reasoner.step(Method::TEACHER).await
        {
            return Verdict::Reasoned(step);
        }
        // The one with the most edge against what is there already is the easiest to see.
        let snugness = |&placement: &Placement| {
            rest.cells(placement).map(|cell| 4 - rest.board.neighbours_of(cell)).sum::<usize>()
        };
        others.iter().copied().max_by_key(snugness).map_or(Verdict::Full, Verdict::Found)
    }

    /// One fragment if that is enough, the latest first. Or else each that does not go with those kept before it.
    async fn wrong_among(&self, placed: &[Placement], goal: u32) -> Vec<Placement> {
        for index in (0..placed.len()).rev() {
            match self.reaches(&[&placed[..index], &placed[index + 1..]].concat(), goal).await {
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

    async fn why(&self, placed: &[Placement], wrong: &[Placement]) -> Why {
        let rest = self.rest_after(placed);
        let deadline = self.meter.deadline(REASON_BUDGET);
        let Some(mut reasoner) =
            Reasoner::new(self.meter, &rest, deadline).await.filter(|_| !wrong.is_empty())
        else {
            return Why::NoFilling;
        };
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
