//! Chooses each day's five-in-a-row problem.

use crate::logic::day::Day;
use crate::logic::tictactoe::notation::SYMMETRIES;
use crate::logic::tictactoe::{COURSE, Problem, ProblemId, Task};

/// The task for each day of the week, starting with Monday.
const TASKS: [Task; 7] =
    [Task::Win(3), Task::Win(3), Task::Win(4), Task::Defend, Task::Win(4), Task::Win(5), Task::Win(6)];

/// The number of the day's problem. Every problem with the day's task is used before any comes again, and
/// one that comes again is turned another way.
pub fn problem_of(day: Day) -> u32 {
    let weekday = day.since_monday() as usize;
    let task = TASKS[weekday];
    let times_in = |tasks: &[Task]| tasks.iter().filter(|&&other| other == task).count() as u32;
    let earlier_days_with_task = day.week() * times_in(&TASKS) + times_in(&TASKS[..weekday]);

    let supply = COURSE..Problem::count();
    let candidates: Vec<u32> = supply.filter(|&index| Problem::task_of(index) == Some(task)).collect();
    let count = candidates.len() as u32;
    let index = candidates[(earlier_days_with_task % count) as usize];
    let lap = earlier_days_with_task / count;
    ProblemId { index, symmetry: (lap + 1) % SYMMETRIES }.number()
}
