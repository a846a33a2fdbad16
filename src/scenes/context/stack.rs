//! What is open: screens, and over the top one its dialogs and any notices. Back pops one of them.
//!
//! It is plain data. Scenes change it, and the host then opens and closes scenes to match.

use crate::scenes::{AnyMessage, Route, SceneMessage};
use crate::text::Text;

/// Past this, the oldest screen above the menu is forgotten.
const MAX_SCREENS: usize = 12;

/// Tells two openings of the same thing apart.
pub type Serial = u32;

#[derive(Clone, PartialEq)]
pub enum Popup {
    /// One of the top scene's dialogs, by the name that the scene has for it.
    Dialog(AnyMessage),
    /// News that stays until it has been read, whichever screen is under it.
    Notice { title: Text, text: String },
}

pub struct Stack {
    /// The menu is always the first.
    screens: Vec<(Serial, Route)>,
    popups: Vec<(Serial, Popup)>,
    last_serial: Serial,
    /// The screen that was on top before this one.
    pub came_from: Option<Route>,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { screens: vec![(0, Route::Menu)], popups: Vec::new(), last_serial: 0, came_from: None }
    }

    fn next_serial(&mut self) -> Serial {
        self.last_serial += 1;
        self.last_serial
    }

    pub fn top(&self) -> (Serial, Route) {
        self.screens[self.screens.len() - 1]
    }

    /// How many screens and popups lie over the menu.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1 + self.popups.len()
    }

    pub fn holds(&self, serial: Serial) -> bool {
        self.screens.iter().any(|screen| screen.0 == serial)
    }

    /// Whether that screen was opened on a save that has since been replaced.
    pub fn is_outdated(&self, serial: Serial) -> bool {
        serial < self.screens[0].0
    }

    pub fn ids(&self) -> Vec<String> {
        self.screens.iter().map(|(_, route)| route.id()).collect()
    }

    /// The inverse of [`Stack::ids`]. A screen with nothing behind it gets its usual way back.
    pub fn restore(&mut self, behind: &[String], screen: &str) {
        let top = Route::from_id(screen).unwrap_or(Route::Menu);
        let mut routes: Vec<Route> = behind.iter().filter_map(|id| Route::from_id(id)).collect();
        if routes.is_empty() {
            routes = top.ancestors();
        }
        self.close_dialogs();
        self.screens = vec![(self.next_serial(), Route::Menu)];
        for route in routes.into_iter().chain([top]) {
            self.open(route);
        }
        self.came_from = None;
    }

    /// A screen that is open further down moves to the top, so no way back goes in circles.
    pub fn open(&mut self, route: Route) {
        self.leave_top();
        if route == Route::Menu {
            return self.screens.truncate(1);
        }
        self.screens.retain(|screen| screen.1 != route);
        if self.screens.len() == MAX_SCREENS {
            self.screens.remove(1);
        }
        let serial = self.next_serial();
        self.screens.push((serial, route));
    }

    /// Opens `route` in place of the top screen.
    pub fn switch(&mut self, route: Route) {
        let (_, replaced) = self.top();
        self.back();
        self.open(route);
        self.came_from = Some(replaced);
    }

    pub fn back(&mut self) {
        if self.screens.len() > 1 {
            self.leave_top();
            self.screens.pop();
        }
    }

    fn leave_top(&mut self) {
        self.came_from = Some(self.top().1);
        self.close_dialogs();
    }

    pub fn popup(&self) -> Option<&(Serial, Popup)> {
        self.popups.last()
    }

    pub fn shows(&self, prompt: impl SceneMessage) -> bool {
        let wanted = Popup::Dialog(AnyMessage::new(prompt));
        self.popups.iter().any(|(_, popup)| *popup == wanted)
    }

    pub fn has_popup(&self) -> bool {
        !self.popups.is_empty()
    }

    /// Opens one of the top scene's dialogs. It goes over the scene's other dialogs, and under any notice.
    pub fn show(&mut self, prompt: impl SceneMessage) {
        self.show_any(AnyMessage::new(prompt));
    }

    pub fn show_any(&mut self, prompt: AnyMessage) {
        self.add(Popup::Dialog(prompt));
    }

    /// Opens a notice. Notices are read in the order they come.
    pub fn tell(&mut self, title: Text, text: impl Into<String>) {
        self.add(Popup::Notice { title, text: text.into() });
    }

    fn add(&mut self, popup: Popup) {
        if self.popups.iter().all(|(_, open)| *open != popup) {
            let dialogs = self.popups.iter().filter(|(_, open)| matches!(open, Popup::Dialog(_))).count();
            let serial = self.next_serial();
            self.popups.insert(dialogs, (serial, popup));
        }
    }

    pub fn close_popup(&mut self) {
        self.popups.pop();
    }

    pub fn close_dialogs(&mut self) {
        self.popups.retain(|(_, popup)| !matches!(popup, Popup::Dialog(_)));
    }
}
