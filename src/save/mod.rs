//! The save: one versioned JSON document, described in docs/formats.md.
//!
//! Each part has a `write` and a `read`. Reading checks structure only, never today's balance, so that
//! retuning a number leaves honest saves whole.

mod attempt;
mod cells;
mod chips;
mod expedition;
mod gems;
mod migrations;
mod placements;
mod store;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;
mod tictactoe;
mod today;
mod workshop;

use crate::logic::id_set::IdSet;

use nanoserde::SerJson;

use crate::logic::document::{self, Cause, Node, Problem};
use crate::logic::profile::Profile;
use crate::platform::MAX_STORED_BYTES;
use crate::text::Language;
use migrations::FORMAT;
pub use store::{Loaded, SaveError, Store};

const DEFAULT_MUSIC_VOLUME: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The chosen language, or `None` to follow the system's.
    pub language: Option<Language>,
    /// The volume of the sound effects, in percent.
    pub volume: u32,
    /// The volume of the music, in percent.
    pub music: u32,
    pub vibration: bool,
    pub reduced_motion: bool,
    /// Whether Chips shows the time while a puzzle is played.
    pub shows_clock: bool,
    /// Whether Endless makes puzzles without clues.
    pub bare_endless: bool,
    /// Whether fights play their moves back at double speed.
    pub quick_fights: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub settings: Settings,
    /// The id of the screen that was open.
    pub screen: String,
    /// The ids of the screens that Back returns to, in the order in which they were opened.
    pub behind: Vec<String>,
    /// The ids of the tips that have been shown, so that each is shown only once.
    pub taught: IdSet,
    /// Whether the save comes from the first release, and the player has yet to be told what is new.
    pub has_news: bool,
    /// Whether Expedition begins with the first fight. A save from an earlier release goes straight to a run.
    pub offers_first_fight: bool,
    pub profile: Profile,
}

impl Save {
    pub fn new(seed: u32) -> Save {
        let settings = Settings {
            language: None,
            volume: 75,
            music: DEFAULT_MUSIC_VOLUME,
            vibration: true,
            reduced_motion: false,
            shows_clock: false,
            bare_endless: false,
            quick_fights: false,
        };
        Save {
            settings,
            screen: String::new(),
            behind: Vec::new(),
            taught: IdSet::default(),
            has_news: false,
            offers_first_fight: true,
            profile: Profile::new(seed),
        }
    }

    pub fn to_json(&self) -> String {
        let root = Node::object([
            ("format", FORMAT.into()),
            ("settings", write_settings(&self.settings)),
            ("screen", self.screen.as_str().into()),
            ("behind", Node::list(self.behind.clone())),
            ("taught", Node::list(self.taught.iter())),
            ("news", self.has_news.into()),
            ("offers_first_fight", self.offers_first_fight.into()),
            ("seed", self.profile.seed.into()),
            ("chips", chips::write(&self.profile.chips)),
            ("gems", gems::write(&self.profile.gems)),
            ("tictactoe", tictactoe::write(&self.profile.tictactoe)),
            ("expedition", expedition::write(&self.profile.expedition)),
            ("today", today::write(&self.profile.today)),
            ("workshop", workshop::write(&self.profile.workshop)),
        ]);
        root.serialize_json()
    }

    /// Reads a save of any released format. One from a later release gives [`Cause::NewerFormat`].
    pub fn from_json(text: &str) -> Result<Save, Problem> {
        if text.len() > MAX_STORED_BYTES {
            return Err(Cause::FileTooLarge(MAX_STORED_BYTES).into());
        }
        let mut root = document::parse(text)?;
        migrations::bring_up_to_date(&mut root)?;
        Ok(Save {
            settings: read_settings(root.require("settings")?)?,
            screen: root.require("screen")?.text()?.into(),
            behind: read_ids(root.require("behind")?)?,
            taught: root.optional("taught", read_id_set)?.unwrap_or_default(),
            has_news: root.optional("news", Node::as_bool)?.unwrap_or(false),
            offers_first_fight: root.optional("offers_first_fight", Node::as_bool)?.unwrap_or(false),
            profile: Profile {
                seed: root.require("seed")?.any_number()?,
                chips: chips::read(root.require("chips")?)?,
                gems: gems::read(root.require("gems")?)?,
                tictactoe: tictactoe::read(root.require("tictactoe")?)?,
                expedition: root.optional("expedition", expedition::read)?.unwrap_or_default(),
                today: today::read(root.require("today")?)?,
                workshop: workshop::read(root.require("workshop")?)?,
            },
        })
    }
}

fn read_ids(node: &Node) -> Result<Vec<String>, Problem> {
    node.each(|id| Ok(id.text()?.into()))
}

fn read_id_set(node: &Node) -> Result<IdSet, Problem> {
    Ok(read_ids(node)?.iter().map(String::as_str).collect())
}

fn write_settings(settings: &Settings) -> Node {
    Node::object([
        ("language", settings.language.map_or("", Language::tag).into()),
        ("volume", settings.volume.into()),
        ("music", settings.music.into()),
        ("vibration", settings.vibration.into()),
        ("reduced_motion", settings.reduced_motion.into()),
        ("clock", settings.shows_clock.into()),
        ("bare_endless", settings.bare_endless.into()),
        ("quick_fights", settings.quick_fights.into()),
    ])
}

fn read_settings(node: &Node) -> Result<Settings, Problem> {
    let volume = node.require("volume")?.number(0..=100)?;
    Ok(Settings {
        language: Language::from_tag(node.require("language")?.text()?),
        volume,
        // Someone who turned the sound down before there was music does not want it louder than that.
        music: node
            .optional("music", |music| music.number(0..=100))?
            .unwrap_or(volume.min(DEFAULT_MUSIC_VOLUME)),
        vibration: node.optional("vibration", Node::as_bool)?.unwrap_or(true),
        reduced_motion: node.require("reduced_motion")?.as_bool()?,
        shows_clock: node.optional("clock", Node::as_bool)?.unwrap_or(false),
        bare_endless: node.optional("bare_endless", Node::as_bool)?.unwrap_or(false),
        quick_fights: node.optional("quick_fights", Node::as_bool)?.unwrap_or(false),
    })
}
