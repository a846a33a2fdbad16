//! The stack of what is open: the screens, and the dialogs and notices over the top screen.
//!
//! The stack is plain data. Scenes change it, and the host then opens and closes scenes to match.

use crate::scenes::{AnyMessage, Route, SceneMessage};
use crate::text::Text;

/// When more screens than this are opened, the oldest one above the menu is dropped.
const MAX_SCREENS: usize = 12;

/// A number that is given to each screen or popup as it opens. It tells two openings of the same thing apart.
pub type Serial = u32;

#[derive(Clone, PartialEq)]
pub enum Popup {
    /// One of the top scene's dialogs, by the name that the scene has for it.
    Dialog(AnyMessage),
    /// A message that stays until it has been read, even if the screen under it changes.
    Notice { title: Text, text: String },
}

struct ScreenEntry {
    serial: Serial,
    route: Route,
}

#[derive(Clone)]
pub struct PopupEntry {
    pub serial: Serial,
    pub content: Popup,
}

impl PopupEntry {
    fn is_dialog(&self) -> bool {
        matches!(self.content, Popup::Dialog(_))
    }
}

pub struct Stack {
    /// The open screens, from bottom to top. The first is always the menu.
    screens: Vec<ScreenEntry>,
    /// The open popups, from bottom to top. All dialogs lie under all notices.
    popups: Vec<PopupEntry>,
    last_serial: Serial,
    /// The screen that was on top before this one.
    pub came_from: Option<Route>,
}

impl Stack {
    pub fn new() -> Stack {
        Stack {
            screens: vec![ScreenEntry { serial: 0, route: Route::Menu }],
            popups: Vec::new(),
            last_serial: 0,
            came_from: None,
        }
    }

    fn next_serial(&mut self) -> Serial {
        self.last_serial += 1;
        self.last_serial
    }

    fn top_entry(&self) -> &ScreenEntry {
        &self.screens[self.screens.len() - 1]
    }

    pub fn top(&self) -> (Serial, Route) {
        (self.top_serial(), self.top_route())
    }

    pub fn top_serial(&self) -> Serial {
        self.top_entry().serial
    }

    pub fn top_route(&self) -> Route {
        self.top_entry().route
    }

    /// How many screens and popups lie over the menu.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1 + self.popups.len()
    }

    pub fn holds(&self, serial: Serial) -> bool {
        self.screens.iter().any(|screen| screen.serial == serial)
    }

    /// Whether the screen `serial` was opened on a save that has since been replaced. [`Stack::restore`]
    /// gives the menu a new serial, so every such screen is older than the menu.
    pub fn is_outdated(&self, serial: Serial) -> bool {
        serial < self.screens[0].serial
    }

    /// The ids of the open screens, from bottom to top, for the save.
    pub fn ids(&self) -> Vec<String> {
        self.screens.iter().map(|screen| screen.route.id()).collect()
    }

    /// Reopens the screens that a save lists. If it lists none behind the top screen, that screen's usual
    /// ancestors are opened, so that Back has somewhere to go.
    pub fn restore(&mut self, behind: &[String], screen: &str) {
        let top = Route::from_id(screen).unwrap_or(Route::Menu);
        let mut routes: Vec<Route> = behind.iter().filter_map(|id| Route::from_id(id)).collect();
        if routes.is_empty() {
            routes = top.ancestors();
        }
        self.close_dialogs();
        self.screens = vec![ScreenEntry { serial: self.next_serial(), route: Route::Menu }];
        for route in routes.into_iter().chain([top]) {
            self.open(route);
        }
        self.came_from = None;
    }

    /// Opens `route` on top. If it is already open further down, that entry is removed, so Back never goes in
    /// circles.
    pub fn open(&mut self, route: Route) {
        self.leave_top();
        if route == Route::Menu {
            self.screens.truncate(1);
            return;
        }
        self.screens.retain(|screen| screen.route != route);
        if self.screens.len() == MAX_SCREENS {
            self.screens.remove(1);
        }
        let serial = self.next_serial();
        self.screens.push(ScreenEntry { serial, route });
    }

    /// Opens `route` in place of the top screen.
    pub fn switch(&mut self, route: Route) {
        let replaced = self.top_route();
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
        self.came_from = Some(self.top_route());
        self.close_dialogs();
    }

    /// The popup that is on top.
    pub fn popup(&self) -> Option<&PopupEntry> {
        self.popups.last()
    }

    pub fn popup_serial(&self) -> Option<Serial> {
        self.popup().map(|popup| popup.serial)
    }

    /// Whether the dialog that `prompt` names is open, even if another popup covers it.
    pub fn shows(&self, prompt: impl SceneMessage) -> bool {
        let wanted = Popup::Dialog(AnyMessage::new(prompt));
        self.popups.iter().any(|popup| popup.content == wanted)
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

    /// Inserts a popup between the dialogs and the notices, unless it is open already. That one place puts a new
    /// dialog over the older dialogs, and a new notice under the older notices.
    fn add(&mut self, content: Popup) {
        if self.popups.iter().any(|popup| popup.content == content) {
            return;
        }
        let dialog_count = self.popups.iter().filter(|popup| popup.is_dialog()).count();
        let serial = self.next_serial();
        self.popups.insert(dialog_count, PopupEntry { serial, content });
    }

    pub fn close_popup(&mut self) {
        self.popups.pop();
    }

    pub fn close_dialogs(&mut self) {
        self.popups.retain(|popup| !popup.is_dialog());
    }
}
