//! Language, sound, motion, full screen, and moving or resetting the save.

use super::{Action as Common, Context, Dialog, DialogId, Input, Page, Question, Scene, form, prize};
use crate::logic::document::Cause;
use crate::logic::profile::Profile;
use crate::platform::Effect;
use crate::save::Save;
use crate::text::{Language, Text, Words};
use crate::ui::sound::Sound;
use crate::ui::target::button;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Language(Language),
    Volume(u32),
    Music(u32),
    Vibration(bool),
    ReducedMotion(bool),
    Fullscreen(bool),
    ExportFile,
    ExportText,
}

#[derive(Default)]
pub struct Settings {
    /// An imported save that waits for the player's yes.
    offered: Option<Save>,
}

impl Scene for Settings {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let settings = context.player.settings();
        let mut page = Page::new(words.get(Text::Settings), concat!("Gridforge ", env!("CARGO_PKG_VERSION")));
        page.help = words.get(Text::KeysHelp);
        let language = |&language: &Language| {
            button(Common::Settings(Action::Language(language)), language.own_name())
                .chosen(language == words.language)
        };
        let volumes = |action: fn(u32) -> Action, setting: u32| {
            let step = |percent: u32| {
                let label = if percent == 0 { words.get(Text::Off).into() } else { format!("{percent}%") };
                button(Common::Settings(action(percent)), label).chosen(setting.div_ceil(25) * 25 == percent)
            };
            [0, 25, 50, 75, 100].map(step).into()
        };
        let switch = |action: fn(bool) -> Action, label: Text, is_on: bool| {
            words.switch(|is_on| Common::Settings(action(is_on)), label, is_on)
        };
        let mut switches = vec![switch(Action::ReducedMotion, Text::ReducedMotion, settings.reduced_motion)];
        if context.device.can_vibrate {
            switches.push(switch(Action::Vibration, Text::Vibration, settings.vibration));
        }
        if !context.device.lacks_fullscreen {
            switches.push(switch(Action::Fullscreen, Text::Fullscreen, context.device.is_fullscreen));
        }
        let save_buttons = vec![
            words.button(Common::Show(DialogId::Export), Text::Export),
            words.button(Common::Show(DialogId::Import), Text::Import),
            words.button(Common::ask(Question::Reset), Text::Reset),
        ];
        let rows = vec![
            (Some(Text::Language), Language::ALL.iter().map(language).collect()),
            (Some(Text::Volume), volumes(Action::Volume, settings.volume)),
            (Some(Text::Music), volumes(Action::Music, settings.music)),
            (Some(Text::Comfort), switches),
            (Some(Text::SavedProgress), save_buttons),
        ];
        form::lay_out(&mut page, rows, context);
        page
    }

    fn dialog(&self, id: DialogId, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match id {
            DialogId::Export => {
                let buttons = vec![
                    words.button(Common::Settings(Action::ExportFile), Text::SaveFile),
                    words.button(Common::Settings(Action::ExportText), Text::CopySave),
                    words.cancel_button(),
                ];
                Some(Dialog::new(words.get(Text::Export), words.get(Text::ExportAbout), buttons))
            }
            DialogId::Import => {
                let mut buttons = vec![words.button(Common::Paste, Text::Paste), words.cancel_button()];
                if context.device.is_browser {
                    buttons.insert(0, words.button(Common::PickFile, Text::OpenFile));
                }
                Some(Dialog::new(words.get(Text::Import), words.get(Text::ImportAbout), buttons))
            }
            DialogId::Ask(Question::Import) => {
                let now = summary(context.player.save(), words);
                let after = summary(self.offered.as_ref()?, words);
                let confirm = words.button(Common::Confirm(Question::Import), Text::Import);
                Some(words.question(
                    Text::ImportThis,
                    &words.format(Text::ImportWarning, &[&now, &after]),
                    confirm,
                ))
            }
            DialogId::Ask(Question::Reset) => {
                let confirm = words.button(Common::Confirm(Question::Reset), Text::EraseEverything);
                Some(words.question(Text::ResetAll, words.get(Text::ResetWarning), confirm))
            }
            _ => None,
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Common::Settings(action)) => act(action, context),
            Input::Chosen(Common::Confirm(Question::Import)) => {
                let Some(save) = self.offered.take() else { return false };
                start_over(save, Text::Imported, context);
            }
            Input::Chosen(Common::Confirm(Question::Reset)) => {
                let fresh =
                    Save { settings: context.player.settings(), ..Save::new(context.player.take_seed()) };
                start_over(fresh, Text::ProgressErased, context);
            }
            Input::Import(text) => self.offer(text, context),
            _ => return false,
        }
        true
    }
}

impl Settings {
    fn offer(&mut self, text: &str, context: &mut Context) {
        let words = context.words;
        context.stack.close_dialogs();
        match Save::from_json(text) {
            Ok(save) => {
                self.offered = Some(save);
                context.stack.show(DialogId::Ask(Question::Import));
            }
            Err(problem) if matches!(problem.cause, Cause::NewerFormat(_)) => {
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

/// All that would be lost with it.
fn summary(save: &Save, words: Words) -> String {
    let Profile { chips, gems, tictactoe, workshop, expedition, today, .. } = &save.profile;
    let mut results = vec![expedition.guardians];
    results.extend(chips.endless_solved);
    results.extend(tictactoe.record.values().flat_map(|tally| [tally.won, tally.drawn, tally.lost]));
    let under_way = chips.games.iter().filter(|(_, game)| game.is_under_way()).count()
        + gems.games.iter().filter(|&&(mode, _)| gems.is_under_way(mode)).count()
        + tictactoe
            .attempts
            .values()
            .chain(today.attempts.values())
            .filter(|attempt| attempt.is_under_way())
            .count()
        + usize::from(tictactoe.is_under_way())
        + usize::from(expedition.under_way().is_some());
    let counts = [
        (Text::StarCount, (chips.stars.total() + gems.stars.total()) as usize),
        (Text::FragmentTotal, workshop.stock.len()),
        (Text::PuzzleCount, chips.own.len() + chips.shared().count()),
        (Text::ResultCount, results.into_iter().fold(0, u32::saturating_add) as usize),
        (Text::ProblemCount, tictactoe.solved.len().saturating_add(tictactoe.further as usize)),
        (Text::DailyResultCount, today.outcomes.len().saturating_add(today.earlier_chips.count() as usize)),
        (Text::BookEntryCount, expedition.met.len()),
        (Text::HighScoreCount, gems.scores.values().map(Vec::len).sum()),
        (Text::UnderWayCount, under_way),
    ];
    let parts: Vec<String> = counts
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(text, count)| words.format(*text, &[count]))
        .collect();
    if parts.is_empty() { words.get(Text::NoProgress).into() } else { parts.join(" · ") }
}

fn act(action: Action, context: &mut Context) {
    match action {
        Action::Language(language) => context.player.choose_language(language),
        Action::Volume(percent) => {
            context.player.edit_settings().volume = percent;
            context.feedback.play(Sound::Match(1));
        }
        Action::Music(percent) => context.player.edit_settings().music = percent,
        Action::Vibration(is_on) => {
            context.player.edit_settings().vibration = is_on;
            context.feedback.play(Sound::Snap);
        }
        Action::ReducedMotion(is_on) => context.player.edit_settings().reduced_motion = is_on,
        Action::Fullscreen(is_on) => context.feedback.perform(Effect::Fullscreen(is_on)),
        Action::ExportFile => {
            let text = context.player.save().to_json();
            context.feedback.perform(Effect::Export { name: "gridforge-save".into(), text });
        }
        Action::ExportText => context.feedback.copy(context.player.save().to_json()),
    }
}

/// On the menu.
fn start_over(save: Save, news: Text, context: &mut Context) {
    context.resume(Save { screen: String::new(), behind: Vec::new(), ..save });
    prize::reveal(context);
    context.player.news_once_saved = Some(news);
}
