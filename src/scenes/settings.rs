//! Language, sound, motion, full screen, and moving or resetting the save.

use super::{Context, Effect, Route, Scene, form};
use crate::logic::chips::STAGES;
use crate::save::Save;
use crate::text::{Language, Text};
use crate::ui::dialog::Dialog;
use crate::ui::page::{Page, button};
use crate::ui::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Language(Language),
    Volume(u32),
    ReducedMotion(bool),
    Fullscreen(bool),
    Show(Option<Sheet>),
    ExportFile,
    ExportText,
    PickFile,
    Paste,
    Import,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Export,
    Import,
    Reset,
}

#[derive(Default)]
pub struct Settings {
    sheet: Option<Sheet>,
}

impl Settings {
    fn dialog(&self, context: &Context) -> Option<Dialog<Action>> {
        let cancel = context.button(Action::Show(None), Text::Cancel);
        if let Some(save) = &context.offered_save {
            let summary = |save: &Save| {
                context.format(
                    Text::SaveSummary,
                    &[&save.profile.chips.stars.cleared(STAGES), &save.profile.workshop.stock.len()],
                )
            };
            let text = context.format(Text::ImportWarning, &[&summary(context.save()), &summary(save)]);
            let confirm = context.button(Action::Import, Text::Import);
            return Some(context.question(Text::ImportThis, &text, Action::Show(None), confirm));
        }
        let (title, text, buttons) = match self.sheet? {
            Sheet::Export => (
                Text::Export,
                Text::ExportAbout,
                vec![
                    context.button(Action::ExportFile, Text::SaveFile),
                    context.button(Action::ExportText, Text::CopySave),
                    cancel,
                ],
            ),
            Sheet::Import => {
                let pick =
                    context.device.is_browser().then(|| context.button(Action::PickFile, Text::OpenFile));
                (
                    Text::Import,
                    Text::ImportAbout,
                    pick.into_iter().chain([context.button(Action::Paste, Text::Paste), cancel]).collect(),
                )
            }
            Sheet::Reset => {
                let confirm = context.button(Action::Reset, Text::EraseEverything);
                return Some(context.question(
                    Text::ResetAll,
                    context.text(Text::ResetWarning),
                    Action::Show(None),
                    confirm,
                ));
            }
        };
        Some(Dialog::new(context.text(title), context.text(text), buttons, Action::Show(None)))
    }
}

impl Scene for Settings {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let mut page =
            Page::new(context.text(Text::Settings), concat!("Gridforge ", env!("CARGO_PKG_VERSION")));
        page.help = context.text(Text::KeysHelp).into();
        let settings = context.settings();
        let language = |language: Language| {
            button(Action::Language(language), language.own_name()).chosen(language == context.language())
        };
        let volume = |percent: u32| {
            let label = if percent == 0 { context.text(Text::Off).into() } else { format!("{percent}%") };
            button(Action::Volume(percent), label).chosen(settings.volume.div_ceil(25) * 25 == percent)
        };
        let switch = |action: fn(bool) -> Action, is_on: bool| {
            vec![
                context.button(action(false), Text::Off).chosen(!is_on),
                context.button(action(true), Text::On).chosen(is_on),
            ]
        };
        let sheet = |(sheet, label)| context.button(Action::Show(Some(sheet)), label);
        let rows = vec![
            (Some(Text::Language), Language::ALL.map(language).into()),
            (Some(Text::Volume), [0, 25, 50, 75, 100].map(volume).into()),
            (Some(Text::ReducedMotion), switch(Action::ReducedMotion, settings.reduced_motion)),
            (Some(Text::Fullscreen), switch(Action::Fullscreen, context.device.is_fullscreen)),
            (
                Some(Text::SavedProgress),
                [(Sheet::Export, Text::Export), (Sheet::Import, Text::Import), (Sheet::Reset, Text::Reset)]
                    .map(sheet)
                    .into(),
            ),
        ];
        form::lay_out(&mut page, rows, context);
        page.dialog = self.dialog(context);
        page
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.sheet = None;
        let offered = context.offered_save.take();
        match action {
            Action::Language(language) => context.edit_settings().language = Some(language),
            Action::Volume(percent) => {
                context.edit_settings().volume = percent;
                context.play(Sound::Match(1));
            }
            Action::ReducedMotion(is_on) => context.edit_settings().reduced_motion = is_on,
            Action::Fullscreen(is_on) if is_on != context.device.is_fullscreen => {
                context.perform(Effect::Fullscreen(is_on))
            }
            Action::Fullscreen(_) => {}
            Action::Show(sheet) => self.sheet = sheet,
            Action::ExportFile => context
                .perform(Effect::Export { name: "gridforge-save".into(), text: context.save().to_json() }),
            Action::ExportText => context.copy(context.save().to_json()),
            Action::PickFile => context.perform(Effect::PickFile),
            Action::Paste => context.perform(Effect::Paste),
            Action::Import => {
                if let Some(save) = offered {
                    start_over(save, Text::Imported, context);
                }
            }
            Action::Reset => {
                let fresh = Save { settings: context.settings(), ..Save::new(context.edit().take_seed()) };
                start_over(fresh, Text::ProgressErased, context);
            }
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.go(Route::Menu);
    }
}

fn start_over(save: Save, news: Text, context: &mut Context) {
    context.replace_save(save);
    context.collect_rewards();
    context.toast(context.text(news));
    context.go(Route::Menu);
}
