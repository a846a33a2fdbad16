//! Finds out, while the player plays, how many rivets their fragments can set on a blueprint at once.

use crate::logic::chips::{Level, Stat, Stats};
use crate::logic::search::Work;
use crate::scenes::Context;
use crate::scenes::bench::Best;

/// One choice of rivets is given up after this much work, which takes a fraction of a second. Setting rivets is
/// quick to prove where it can be done, so little is missed.
const WORK_FOR_EACH_CHOICE: Work = 4_000_000;

pub struct Reach {
    level: Level,
    /// The marks that are still to be tried, with the fewest rivets last. A rivet that is left out has a mark of 0.
    choices: Vec<Stats>,
    /// The search for a filling that reaches the last of the choices.
    search: Option<Best>,
    /// The most rivets that a filling has been found to set.
    pub most: Option<usize>,
    /// Whether it is proved that the fragments cannot fill the board at all.
    pub is_hopeless: bool,
}

fn rivet_count(marks: Stats) -> usize {
    Stat::ALL.into_iter().filter(|&stat| marks[stat] > 0).count()
}

impl Reach {
    pub fn search(level: Level, marks: Stats) -> Reach {
        let choice =
            |bits: usize| Stats(std::array::from_fn(|stat| marks.0[stat] * (bits >> stat & 1) as u32));
        let mut choices = Vec::new();
        for count in (0..Stat::ALL.len()).rev() {
            choices.extend((0..16).map(choice).filter(|&marks| rivet_count(marks) == count));
        }
        Reach { level, choices, search: None, most: None, is_hopeless: false }
    }

    pub fn tick(&mut self, context: &mut Context) {
        let Some(&marks) = self.choices.last() else { return };
        // With the marks as caps, the best score is their sum exactly if one filling reaches them all.
        let start = || Best::search_within(Level { caps: marks, ..self.level.clone() }, WORK_FOR_EACH_CHOICE);
        let search = self.search.get_or_insert_with(start);
        search.tick(context);

        let count = rivet_count(marks);
        if search.score() == Some(marks.total()) {
            self.most = Some(count);
            self.choices.retain(|&choice| rivet_count(choice) > count);
        } else if search.is_searching() {
            return;
        } else {
            self.is_hopeless |= search.has_no_filling();
            self.choices.pop();
            // More rivets are worth trying only while this many may still be possible.
            if self.choices.last().is_some_and(|&next| rivet_count(next) > count) {
                self.choices.clear();
            }
        }
        self.search = None;
        // The next search begins in the next frame, so one is asked for.
        context.clock.start(0.01);
    }
}
