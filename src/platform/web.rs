//! The platform layer for the browser. The functions that it imports are implemented in assets/web/host.js.

use std::cell::RefCell;
use std::io;

use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::window;

use super::{
    Arrival, Device, Effect, FrameEnd, GlyphImage, LanguageFiles, MAX_STORED_BYTES, Music, SAMPLE_RATE,
    Storage,
};
use crate::logic::day::Day;
use crate::logic::document::{Cause, Problem};

/// Logical pixels for each unit that the wheel reports. A browser reports pixels already.
pub const WHEEL_PIXELS: f32 = 1.0;

/// Whether a key's character is reported before its code.
pub const TYPES_FIRST: bool = false;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn host_seconds() -> f64;
    safe fn host_pixel_ratio() -> f32;
    safe fn host_today() -> u32;
    safe fn host_is_fullscreen() -> bool;
    /// Makes a request by name. Returns the length of the reply, -1 for none, or -2 if it failed.
    fn host_call(
        name: *const u8,
        name_length: usize,
        first: *const u8,
        first_length: usize,
        second: *const u8,
        second_length: usize,
    ) -> i32;
    fn host_take_reply(into: *mut u8);
    fn host_play(samples: *const f32, count: usize, rate: u32);
    /// The next beat is due `seconds` after this one starts.
    fn host_play_beat(samples: *const f32, count: usize, rate: u32, seconds: f32);
    safe fn host_set_music_gain(gain: f32);
}

thread_local!(static MUSIC: RefCell<Option<Music>> = const { RefCell::new(None) });

/// Hands the page one beat of music. The page calls this from a timer, between frames.
#[unsafe(no_mangle)]
extern "C" fn play_beat(number: u32) {
    if let Some(beat) = MUSIC.with_borrow(|music| music.as_ref().map(|music| (music.beat)(number))) {
        // SAFETY: the host copies that many samples before it returns.
        unsafe { host_play_beat(beat.samples.as_ptr(), beat.samples.len(), SAMPLE_RATE, beat.seconds) }
    }
}

/// Synthesises a sound effect.
type Synthesis = Box<dyn FnOnce() -> Vec<f32>>;

thread_local!(static EFFECTS: RefCell<Vec<Synthesis>> = const { RefCell::new(Vec::new()) });

/// Hands the page the last frame's sound effects. They are synthesised only now, so that they do not hold up its picture.
#[unsafe(no_mangle)]
extern "C" fn play_effects() {
    for synthesise in EFFECTS.take() {
        let samples = synthesise();
        // SAFETY: the host copies `samples.len()` samples before it returns.
        unsafe { host_play(samples.as_ptr(), samples.len(), SAMPLE_RATE) }
    }
}

/// Makes the page's request `name` with two arguments, and returns its reply if it gives one.
fn call(name: &str, first: &str, second: &[u8]) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: the host reads each slice within its length, and writes exactly the length it returned.
    unsafe {
        match host_call(name.as_ptr(), name.len(), first.as_ptr(), first.len(), second.as_ptr(), second.len())
        {
            -1 => Ok(None),
            length @ 0.. => {
                let mut reply = vec![0; length as usize];
                host_take_reply(reply.as_mut_ptr());
                Ok(Some(reply))
            }
            _ => Err(io::ErrorKind::Other.into()),
        }
    }
}

/// Makes a request whose reply and failure do not matter.
fn tell(name: &str, first: &str, second: &str) {
    call(name, first, second.as_bytes()).ok();
}

/// Makes a request that has no arguments. A failure counts as no reply.
fn ask(name: &str) -> Option<Vec<u8>> {
    call(name, "", &[]).ok().flatten()
}

fn ask_text(name: &str) -> Option<String> {
    String::from_utf8(ask(name)?).ok()
}

/// A language's files, or `None` until the page has fetched them.
/// The files are leaked to make them `'static`, so do not ask again once they have come.
pub fn language_files(tag: &str) -> Option<LanguageFiles> {
    let file = |name: &str| -> Option<&'static [u8]> {
        let reply = call("languageFile", tag, name.as_bytes()).ok()?;
        Some(reply?.leak())
    };
    let text = |name| str::from_utf8(file(name)?).ok();
    Some(LanguageFiles { strings: text("strings.tsv")?, names: text("names.tsv")?, font: file("font.otf")? })
}

/// Rasterises a character with the browser's fonts. `size` is in pixels per em.
pub fn system_glyph(character: char, size: f32) -> Option<GlyphImage> {
    let size = (size.round() as u32).to_string();
    let reply = call("drawGlyph", &character.to_string(), size.as_bytes()).ok().flatten()?;
    // The reply is four little-endian `f32`s, followed by the pixels.
    let (header, coverage) = reply.split_at_checked(16)?;
    let (numbers, _) = header.as_chunks();
    let [advance, left, top, width] = [0, 1, 2, 3].map(|index| f32::from_le_bytes(numbers[index]));
    Some(GlyphImage { advance, left, top, width: width as usize, coverage: coverage.to_vec() })
}

pub fn attach_console() {}

/// A browser takes its icon from the page.
pub fn window_icon() -> Option<Icon> {
    None
}

/// Reads bytes as text. This cannot fail, because the page has decoded them already and hands
/// over only UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

/// Seconds since some fixed moment.
pub fn seconds() -> f64 {
    host_seconds()
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(LocalStorage)
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        call("read", name, &[])
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        call("write", name, bytes).map(drop)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        call("remove", name, &[]).map(drop)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        call("rename", from, to.as_bytes()).map(drop)
    }
}

pub struct Platform {
    address: Option<String>,
    lacks_fullscreen: bool,
    can_vibrate: bool,
    has_drawn: bool,
}

impl Platform {
    pub fn new() -> Platform {
        Platform {
            address: ask_text("address"),
            lacks_fullscreen: ask("fullscreen").is_none(),
            can_vibrate: ask("canVibrate").is_some(),
            has_drawn: false,
        }
    }

    pub fn locale(&self) -> String {
        ask_text("locale").unwrap_or_default()
    }

    /// Physical pixels per logical pixel.
    /// Browser zoom changes this and miniquad reads it only once, so ask the page.
    pub fn pixel_ratio(&self) -> f32 {
        host_pixel_ratio()
    }

    pub fn device(&self) -> Device {
        Device {
            today: Day(host_today()),
            is_fullscreen: host_is_fullscreen(),
            lacks_fullscreen: self.lacks_fullscreen,
            is_browser: true,
            can_vibrate: self.can_vibrate,
            address: self.address.clone(),
        }
    }

    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        while let Some(message) = ask_text("takeArrival") {
            // A message is its kind, a space, and its text.
            let Some((kind, text)) = message.split_once(' ') else { break };
            arrivals.push(match kind {
                "tooLarge" => Arrival::File(Err(Cause::FileTooLarge(MAX_STORED_BYTES).into())),
                "unreadable" => Arrival::File(Err(Cause::Unreadable.into())),
                // FileReader has no other way to say that a file did not decode.
                "file" if text.contains(char::REPLACEMENT_CHARACTER) => {
                    Arrival::File(Err(Problem::undecodable(text)))
                }
                "file" => Arrival::File(Ok(text.into())),
                "copied" => Arrival::Copied(true),
                "storageAtRisk" => Arrival::StorageAtRisk,
                "fetched" => Arrival::Fetched(text.into()),
                "typed" => Arrival::Typed(text.into()),
                _ => Arrival::Pasted(text.into()),
            });
        }
        arrivals
    }

    pub fn play(&mut self, samples: impl FnOnce() -> Vec<f32> + 'static) {
        EFFECTS.with_borrow_mut(|effects| effects.push(Box::new(samples)));
        tell("playEffectsSoon", "", "");
    }

    pub fn set_music(&mut self, music: Music) {
        let gain = music.gain;
        MUSIC.set(Some(music));
        host_set_music_gain(gain);
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Copy(text) => tell("copy", &text, ""),
            Effect::Paste => tell("paste", "", ""),
            Effect::Export { name, extension, text } => {
                tell("download", &format!("{name}.{extension}"), &text)
            }
            Effect::PickFile => tell("pickFile", "", ""),
            Effect::Fullscreen(on) => tell(if on { "enterFullscreen" } else { "leaveFullscreen" }, "", ""),
            Effect::AskText { title, text } => tell("askText", &title, &text),
            Effect::Announce { language, text } => tell("announce", language, &text),
            Effect::Depth(depth) => tell("setDepth", &depth.to_string(), ""),
            Effect::KeepStorage => tell("keepStorage", "", ""),
            Effect::ForgetLink => tell("forgetLink", "", ""),
            Effect::FetchLanguage(tag) => tell("fetchLanguage", tag, ""),
            Effect::Vibrate => tell("vibrate", "", ""),
            Effect::Typing(_) => {}
        }
    }

    pub fn end_frame(&mut self, frame: FrameEnd) {
        if !self.has_drawn {
            self.has_drawn = true;
            tell("ready", "", "");
        }
        if frame.needs_frame {
            window::schedule_update();
        } else if frame.is_drifting {
            tell("wakeSoon", "", "");
        }
    }
}
