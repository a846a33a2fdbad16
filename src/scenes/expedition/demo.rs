//! Lets the bot play a forge in front of the player, slowly enough to be followed.

use crate::logic::commands::Venue;
use crate::logic::expedition::Command;
use crate::logic::forge::bots_command;
use crate::logic::search::Search;
use crate::scenes::Context;
use crate::ui::clock::Span;

/// How long each command is shown before it is played.
const PAUSE_SECONDS: f32 = 0.9;

#[derive(Default)]
pub struct Demo {
    search: Option<Search<Command>>,
    /// The command that the bot has chosen, and the pause before it.
    pub coming: Option<(Command, Span)>,
}

impl Demo {
    /// Returns `None` unless the bot is the one who plays at `venue`.
    pub fn at(venue: Venue, context: &Context) -> Option<Demo> {
        let Venue::Forge(forge) = venue else { return None };
        let later = context.profile().today.forges.get(forge)?.later.as_ref()?;
        later.is_by_bot.then(Demo::default)
    }

    /// Call this in each frame in which the screen is at rest. It returns the bot's command when that is due.
    pub fn tick(&mut self, venue: Venue, context: &mut Context) -> Option<Command> {
        if self.coming.is_some() {
            let (command, _) = self.coming.take_if(|(_, pause)| context.clock.is_over(*pause))?;
            context.clock.request_frame();
            return Some(command);
        }
        if self.search.is_none() {
            let bout = venue.bout(context.profile())?.clone();
            self.search = Some(Search::new(async move |meter| bots_command(meter, &bout).await));
        }
        let command = context.thinking.advance(&mut self.search)?;
        self.coming = Some((command, context.clock.start(PAUSE_SECONDS)));
        None
    }
}
