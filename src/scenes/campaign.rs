//! The three campaigns behind one interface, so that the map and the finale work for any of them.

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

/// A mark beside a level on the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    /// The level has changed since the player solved it.
    Reworked,
    /// The level was solved with nothing taken back.
    Clean,
}

impl Campaign {
    pub const ALL: [Campaign; 3] = [Campaign::Chips, Campaign::Stats, Campaign::Quest];

    pub fn of_chips(stage: Stage) -> Campaign {
        if stage.chapter == STATS_CHAPTER { Campaign::Stats } else { Campaign::Chips }
    }

    pub fn id(self) -> &'static str {
        match self {
            Campaign::Chips => "chips",
            Campaign::Stats => "stats",
            Campaign::Quest => "quest",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Campaign::Chips => Text::Chips,
            Campaign::Stats => Text::Stats,
            Campaign::Quest => Text::Quest,
        }
    }

    pub fn stages(self) -> &'static [Stage] {
        let [chips, stats] = chips::tracks();
        match self {
            Campaign::Chips => chips,
            Campaign::Stats => stats,
            Campaign::Quest => QUESTS,
        }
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
        if self == Campaign::Quest {
            return None;
        }
        let progress = &context.profile().chips;
        if progress.reworked.contains(stage.id) {
            return Some(Badge::Reworked);
        }
        let record = progress.records.get(&Puzzle::Campaign(stage).id())?;
        if record.is_clean { Some(Badge::Clean) } else { None }
    }

    pub fn is_complete(self, context: &Context) -> bool {
        self.stars(context).first_unfinished(self.stages()).is_none()
    }

    /// The button that leads from the result of the level `won` to the finale. It is offered when the campaign is
    /// first completed. Once the finale has been seen, it is offered only after the last level.
    pub fn finale_button(self, won: Stage, context: &Context) -> Option<Target> {
        let finale = Route::Finale(self);
        let is_unseen = !context.player.save().taught.contains(&finale.id());
        let is_last_level = self.stages().last() == Some(&won);
        if (is_unseen || is_last_level) && self.is_complete(context) {
            Some(context.words.button(Action::Switch(finale), Text::Finale).primary(true))
        } else {
            None
        }
    }
}

/// The player's stars in words, such as "12 of 180 stars".
pub fn stars_won(stars: &Stars, stages: &[Stage], context: &Context) -> String {
    let won: u32 = stages.iter().map(|&stage| stars.of(stage)).sum();
    context.words.format(Text::StarsOf, &[&won, &(3 * stages.len())])
}
