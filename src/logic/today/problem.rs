//! Each day's five-in-a-row problem.

use crate::logic::day::Day;
use crate::logic::tictactoe::{COURSE, Problem, Task};

/// From Monday.
const TASKS: [Task; 7] =
    [Task::Win(3), Task::Win(3), Task::Win(4), Task::Defend, Task::Win(4), Task::Win(5), Task::Win(6)];
/// The ways that a board can be turned.
const WAYS: u32 = 8;

/// Its number. The problems of a kind all come before any comes again, and then it is turned another way.
pub fn problem_of(day: Day) -> u32 {
    let weekday = day.since_monday() as usize;
    let task = TASKS[weekday];
    let times_in = |tasks: &[Task]| tasks.iter().filter(|&&other| other == task).count() as u32;
    let turn = day.week() * times_in(&TASKS) + times_in(&TASKS[..weekday]);

    let supply = COURSE..Problem::count();
    let of_kind: Vec<u32> = supply.clone().filter(|&index| Problem::task_of(index) == Some(task)).collect();
    let count = of_kind.len() as u32;
    of_kind[(turn % count) as usize] + (turn / count + 1) % WAYS * supply.len() as u32
}
