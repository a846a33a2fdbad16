//! The three runs of levels, as the maps and the finales see them.

use super::{Action, Context, Route, Target};
use crate::logic::campaign::{Stage, Stars};
use crate::logic::chips::{self, Puzzle, STATS_CHAPTER};
use crate::logic::gems::{self, QUESTS, modes::quest};
use crate::text::Text;
use crate::ui::art::pictures::Mosaic;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Campaign {
    Chips,
    Stats,
    Quest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    /// It has changed since it was solved.
    Reworked,
    /// Solved with nothing taken back.
    Clean,
}

impl Campaign {
    pub const ALL: [Campaign; 3] = [Campaign::Chips, Campaign::Stats, Campaign::Quest];

    pub fn of_chips(stage: Stage) -> Campaign {
        if stage.chapter == STATS_CHAPTER { Campaign::Stats } else { Campaign::Chips }
    }

    pub fn id(self) -> &'static str {
        ["chips", "stats", "quest"][self as usize]
    }

    pub fn name(self) -> Text {
        [Text::Chips, Text::Stats, Text::Quest][self as usize]
    }

    pub fn stages(self) -> &'static [Stage] {
        let [chips, stats] = chips::tracks();
        [chips, stats, QUESTS][self as usize]
    }

    pub fn stars(self, context: &Context) -> &Stars {
        match self {
            Campaign::Chips | Campaign::Stats => &context.profile().chips.stars,
            Campaign::Quest => &context.profile().gems.stars,
        }
    }

    pub fn map(self) -> Route {
        if self == Campaign::Quest { Route::QuestLevels } else { Route::ChipsLevels }
    }

    pub fn route(self, stage: Stage) -> Route {
        match self {
            Campaign::Chips | Campaign::Stats => Route::Chips(Puzzle::Campaign(stage)),
            Campaign::Quest => Route::Gems(quest::MODE.on(stage)),
        }
    }

    /// A level's English name, and its picture.
    pub fn portrait(self, stage: Stage) -> (String, Option<Mosaic>) {
        if self == Campaign::Quest {
            return (gems::Level::of_stage(stage).name, None);
        }
        let level = chips::stage_level(stage);
        (level.name, Mosaic::of_level(stage.id, level.board))
    }

    pub fn badge(self, stage: Stage, context: &Context) -> Option<Badge> {
        let progress = &context.profile().chips;
        let is_clean =
            progress.records.get(&Puzzle::Campaign(stage).id()).is_some_and(|record| record.is_clean);
        match self {
            Campaign::Quest => None,
            _ if progress.reworked.contains(stage.id) => Some(Badge::Reworked),
            _ => is_clean.then_some(Badge::Clean),
        }
    }

    pub fn is_complete(self, context: &Context) -> bool {
        self.stars(context).first_unfinished(self.stages()).is_none()
    }

    /// Offered after the level that completes the campaign, and from then on after its last.
    pub fn finale_button(self, won: Stage, context: &Context) -> Option<Target> {
        let finale = Route::Finale(self);
        let is_due =
            !context.player.save().taught.contains(&finale.id()) || self.stages().last() == Some(&won);
        let button = context.words.button(Action::Switch(finale), Text::Finale).primary(true);
        (is_due && self.is_complete(context)).then_some(button)
    }
}

/// Such as "12 of 180 stars".
pub fn stars_won(stars: &Stars, stages: &[Stage], context: &Context) -> String {
    let won: u32 = stages.iter().map(|&stage| stars.of(stage)).sum();
    context.words.format(Text::StarsOf, &[&won, &(3 * stages.len())])
}
