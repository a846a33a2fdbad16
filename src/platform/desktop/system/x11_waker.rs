//! Wakes a sleeping game when its window gains or loses the focus, or is uncovered.
//!
//! macroquad notes a change of focus but draws no frame for it, so the game would not hear of it, and its
//! music would play on. Only an X event wakes miniquad, so a thread with a connection of its own sends one.

use std::collections::BTreeSet;
use std::error::Error;
use std::thread;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt, EventMask, Window,
};

use crate::platform::WINDOW_CLASS;

/// The button that stands for scrolling sideways. macroquad draws a frame for it, and the game ignores it.
const SCROLL_LEFT: u8 = 6;
/// miniquad can hold an event back until the next one comes, so a few are sent, with pauses between them.
const NUDGES: u32 = 5;
const PAUSE: Duration = Duration::from_millis(100);

pub fn start() {
    // If it fails, the game still hears of the focus with the next input.
    thread::spawn(|| watch().ok());
}

fn watch() -> Result<(), Box<dyn Error>> {
    let (connection, screen) = x11rb::connect(None)?;
    let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::FOCUS_CHANGE | EventMask::EXPOSURE);
    for window in game_windows(&connection, connection.setup().roots[screen].root) {
        connection.change_window_attributes(window, &changes)?;
    }
    connection.flush()?;
    loop {
        // Resizing sends a flood of events, and all that have piled up are answered together.
        let mut windows = BTreeSet::new();
        windows.extend(changed_window(connection.wait_for_event()?));
        while let Some(event) = connection.poll_for_event()? {
            windows.extend(changed_window(event));
        }
        for window in windows {
            wake(&connection, window)?;
        }
    }
}

fn changed_window(event: Event) -> Option<Window> {
    match event {
        Event::FocusIn(focus) | Event::FocusOut(focus) => Some(focus.event),
        Event::Expose(exposure) => Some(exposure.window),
        _ => None,
    }
}

/// Finds the game's windows in the tree under `window`, by their class.
/// miniquad does not say which window is ours, so this finds those of other copies of the game too.
/// Waking them does no harm.
fn game_windows(connection: &impl Connection, window: Window) -> Vec<Window> {
    // Another program's window can close at any moment, so a request that fails is passed over.
    let class = WmClass::get(connection, window).ok().and_then(|request| request.reply().ok()?);
    if class.is_some_and(|class| class.class() == WINDOW_CLASS.as_bytes()) {
        return vec![window];
    }
    let tree = connection.query_tree(window).ok().and_then(|request| request.reply().ok());
    let children = tree.map(|tree| tree.children).unwrap_or_default();
    children.into_iter().flat_map(|child| game_windows(connection, child)).collect()
}

fn wake(connection: &impl Connection, window: Window) -> Result<(), Box<dyn Error>> {
    let nudge = ButtonPressEvent {
        response_type: BUTTON_PRESS_EVENT,
        detail: SCROLL_LEFT,
        event: window,
        ..Default::default()
    };
    for _ in 0..NUDGES {
        // With no mask, the event goes to the program that made the window.
        connection.send_event(false, window, EventMask::NO_EVENT, nudge)?;
        connection.flush()?;
        thread::sleep(PAUSE);
    }
    Ok(())
}
