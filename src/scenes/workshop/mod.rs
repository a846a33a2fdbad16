//! The Workshop's screens: the overview of all blueprints, the bench for one, and fusing.

mod craft;
mod forging;
mod fuse;
mod overview;
mod reach;
mod rivet_panel;

pub use craft::Craft;
pub use fuse::Fuse;
#[cfg(any(test, feature = "internals"))]
pub use fuse::Message as FuseMessage;
pub use overview::Overview;

use crate::logic::workshop::Refusal;
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::sound::Sound;

fn explain_refusal(refusal: Refusal, context: &mut Context) {
    let reason = match refusal {
        Refusal::NotOnOffer => Text::BlueprintLocked,
        Refusal::NotThreeSpares => Text::PickThree,
        Refusal::ShapeTooLarge => Text::PickShape,
    };
    context.feedback.play(Sound::Refuse);
    context.toast(context.words.get(reason));
}
