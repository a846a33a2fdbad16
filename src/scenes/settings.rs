//! The Settings screen: language, sound, motion, full screen, and exporting, importing or resetting the save.

use super::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage, Target, form, prize};
use crate::logic::document::Cause;
use crate::logic::profile::Profile;
use crate::platform::Effect;
use crate::save::Save;
use crate::text::{Language, Text, Words};
use crate::ui::sound::Sound;
use crate::ui::target::button;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Prompt {
    Export,
    Import,
    ConfirmImport,
    ConfirmReset,
}

impl SceneMessage for Prompt {}

/// Text from outside that may be a save.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferedSave(pub String);

impl SceneMessage for OfferedSave {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Message {
    Language(Language),
    Volume(u32),
    Music(u32),
    Vibration(bool),
    ReducedMotion(bool),
    Fullscreen(bool),
    ExportFile,
    ExportText,
    Import,
    Reset,
}

impl SceneMessage for Message {}

#[derive(Default)]
pub struct Settings {
    /// An imported save that is waiting for the player to confirm it.
    offered: Option<Save>,
}

impl Scene for Settings {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let settings = context.player.settings();
        let mut page = Page::new(words.get(Text::Settings), concat!("Gridforge ", env!("CARGO_PKG_VERSION")));
        page.help = words.get(Text::KeysHelp);
        let language = |&language: &Language| {
            button(Message::Language(language), language.own_name()).chosen(language == words.language)
        };
        let mut switches =
            vec![words.switch(Message::ReducedMotion, Text::ReducedMotion, settings.reduced_motion)];
        if context.device.can_vibrate {
            switches.push(words.switch(Message::Vibration, Text::Vibration, settings.vibration));
        }
        if !context.device.lacks_fullscreen {
            switches.push(words.switch(Message::Fullscreen, Text::Fullscreen, context.device.is_fullscreen));
        }
        let save_buttons = vec![
            words.button(Action::show(Prompt::Export), Text::Export),
            words.button(Action::show(Prompt::Import), Text::Import),
            words.button(Action::show(Prompt::ConfirmReset), Text::Reset),
        ];
        let rows = vec![
            (Some(Text::Language), Language::ALL.iter().map(language).collect()),
            (Some(Text::Volume), volume_buttons(Message::Volume, settings.volume, words)),
            (Some(Text::Music), volume_buttons(Message::Music, settings.music, words)),
            (Some(Text::Comfort), switches),
            (Some(Text::SavedProgress), save_buttons),
        ];
        form::lay_out(&mut page, rows, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt.get()? {
            Prompt::Export => {
                let buttons = vec![
                    words.button(Message::ExportFile, Text::SaveFile),
                    words.button(Message::ExportText, Text::CopySave),
                    words.cancel_button(),
                ];
                Some(Dialog::new(words.get(Text::Export), words.get(Text::ExportAbout), buttons))
            }
            Prompt::Import => {
                let mut buttons = vec![words.button(Action::Paste, Text::Paste), words.cancel_button()];
                if context.device.is_browser {
                    buttons.insert(0, words.button(Action::PickFile, Text::OpenFile));
                }
                Some(Dialog::new(words.get(Text::Import), words.get(Text::ImportAbout), buttons))
            }
            Prompt::ConfirmImport => {
                let now = summary(context.player.save(), words);
                let after = summary(self.offered.as_ref()?, words);
                let confirm = words.button(Message::Import, Text::Import);
                Some(words.question(
                    Text::ImportThis,
                    &words.format(Text::ImportWarning, &[&now, &after]),
                    confirm,
                ))
            }
            Prompt::ConfirmReset => {
                let confirm = words.button(Message::Reset, Text::EraseEverything);
                Some(words.question(Text::ResetAll, words.get(Text::ResetWarning), confirm))
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(message) = input.message() {
            self.handle_message(message, context);
        } else if let Some(OfferedSave(text)) = input.message() {
            self.offer(&text, context);
        } else {
            return false;
        }
        true
    }
}

impl Settings {
    fn handle_message(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Language(language) => context.player.choose_language(language),
            Message::Volume(percent) => {
                context.player.edit_settings().volume = percent;
                context.feedback.play(Sound::Match(1));
            }
            Message::Music(percent) => context.player.edit_settings().music = percent,
            Message::Vibration(is_on) => {
                context.player.edit_settings().vibration = is_on;
                context.feedback.play(Sound::Snap);
            }
            Message::ReducedMotion(is_on) => context.player.edit_settings().reduced_motion = is_on,
            Message::Fullscreen(is_on) => context.feedback.perform(Effect::Fullscreen(is_on)),
            Message::ExportFile => {
                let text = context.player.save().to_json();
                context.feedback.perform(Effect::Export { name: "gridforge-save", extension: "json", text });
            }
            Message::ExportText => context.feedback.copy(context.player.save().to_json()),
            Message::Import => {
                if let Some(save) = self.offered.take() {
                    start_over(save, Text::Imported, context);
                }
            }
            Message::Reset => {
                let fresh =
                    Save { settings: context.player.settings(), ..Save::new(context.player.take_seed()) };
                start_over(fresh, Text::ProgressErased, context);
            }
        }
    }

    /// Reads `text` as a save, and either asks whether to import it or says why it cannot be read.
    fn offer(&mut self, text: &str, context: &mut Context) {
        let words = context.words;
        context.stack.close_dialogs();
        match Save::from_json(text) {
            Ok(save) => {
                self.offered = Some(save);
                context.stack.show(Prompt::ConfirmImport);
            }
            Err(problem) if matches!(problem.cause(), Cause::NewerFormat(_)) => {
                context.stack.tell(Text::NotImported, words.get(Text::ImportNewer))
            }
            Err(problem) => {
                let reason = words
                    .format(Text::WhatIsWrong, &[&words.get(Text::ImportDamaged), &words.problem(&problem)]);
                context.stack.tell(Text::NotImported, reason);
            }
        }
    }
}

/// A button for each step of volume. A setting between two steps shows as the higher one.
fn volume_buttons(message: fn(u32) -> Message, setting: u32, words: Words) -> Vec<Target> {
    let current_step = setting.div_ceil(25) * 25;
    let mut buttons = Vec::new();
    for percent in [0, 25, 50, 75, 100] {
        let label = if percent == 0 { words.get(Text::Off).into() } else { format!("{percent}%") };
        buttons.push(button(message(percent), label).chosen(percent == current_step));
    }
    buttons
}

/// How many games of any kind have been begun and not finished.
fn games_under_way(profile: &Profile) -> usize {
    let Profile { chips, gems, tictactoe, expedition, today, .. } = profile;
    let mut count = chips.games.iter().filter(|(_, game)| game.is_under_way()).count();
    count += gems.games.iter().filter(|&&(mode, _)| gems.is_under_way(mode)).count();
    count += tictactoe.attempts.count_under_way() + today.attempts.count_under_way();
    count += tictactoe.games.list.iter().filter(|kept| kept.played.is_under_way()).count();
    if expedition.under_way().is_some() {
        count += 1;
    }
    count
}

/// Lists the progress in `save`, so that the player can see what an import would lose and gain.
fn summary(save: &Save, words: Words) -> String {
    let Profile { chips, gems, tictactoe, workshop, expedition, today, .. } = &save.profile;
    let mut results = vec![expedition.guardians];
    results.extend(chips.endless_solved);
    results.extend(tictactoe.record.values().flat_map(|tally| [tally.won, tally.drawn, tally.lost]));
    let counts = [
        (Text::StarCount, (chips.stars.total() + gems.stars.total()) as usize),
        (Text::FragmentTotal, workshop.stock.len()),
        (Text::PuzzleCount, chips.own.len() + chips.shared().count()),
        (Text::ResultCount, results.into_iter().fold(0, u32::saturating_add) as usize),
        (Text::ProblemCount, tictactoe.solved.len().saturating_add(tictactoe.further as usize)),
        (
            Text::DailyResultCount,
            today.outcomes.len().saturating_add(today.legacy_chips_days.count() as usize),
        ),
        (Text::BookEntryCount, expedition.met.len()),
        (Text::HighScoreCount, gems.scores.values().map(Vec::len).sum()),
        (Text::UnderWayCount, games_under_way(&save.profile)),
    ];
    let parts: Vec<String> = counts
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(text, count)| words.format(*text, &[count]))
        .collect();
    if parts.is_empty() { words.get(Text::NoProgress).into() } else { parts.join(" · ") }
}

/// Replaces the save, and goes to the menu.
fn start_over(save: Save, notice: Text, context: &mut Context) {
    context.resume(Save { screen: String::new(), behind: Vec::new(), ..save });
    prize::take_unseen_fragments(context);
    context.player.notice_once_saved = Some(notice);
}
