//! What the solver says of a draft: how many fillings it has, and whether it needs a guess.

use macroquad::color::Color;

use crate::logic::chips::reason::{self, Explanation};
use crate::logic::chips::{APPRAISAL_BUDGET, Answer, Appraisal, Level, Tier, appraise};
use crate::logic::search::Search;
use crate::scenes::Context;
use crate::text::{Text, Words};
use crate::ui::theme::*;

/// Two searches and their answers. The appraisal counts the fillings. If there is one, the explanation then
/// tries to reach it by reasoning alone.
#[derive(Default)]
pub struct Verdict {
    appraising: Option<Search<Appraisal>>,
    appraisal: Option<Appraisal>,
    explaining: Option<Search<Answer<Explanation>>>,
    explanation: Option<Answer<Explanation>>,
}

impl Verdict {
    pub fn on(level: Level) -> Verdict {
        let copy = level.clone();
        Verdict {
            appraising: Some(Search::new(async move |meter| appraise(meter, &level, APPRAISAL_BUDGET).await)),
            explaining: Some(Search::new(async move |meter| {
                reason::explain(meter, &copy, APPRAISAL_BUDGET / 4).await
            })),
            ..Verdict::default()
        }
    }

    fn is_fillable(&self) -> bool {
        matches!(self.appraisal, Some(Appraisal::One(_) | Appraisal::Many(_) | Appraisal::AtLeastOne))
    }

    /// Whether more clues could improve the draft, because it may have several fillings or need a guess.
    pub fn can_be_mended(&self) -> bool {
        let is_sound = matches!(
            (self.appraisal, &self.explanation),
            (Some(Appraisal::One(_)), None | Some(Answer::Yes(_)))
        );
        self.is_fillable() && !is_sound
    }

    pub fn tick(&mut self, context: &mut Context) {
        if let Some(appraisal) = context.thinking.advance(&mut self.appraising) {
            self.appraisal = Some(appraisal);
        }
        if self.is_fillable() && self.explanation.is_none() {
            self.explanation = context.thinking.advance(&mut self.explaining);
        }
    }

    pub fn in_words(&self, words: Words) -> (String, Color) {
        let plain = |text, colour| (words.get(text).to_string(), colour);
        let (fillings, colour) = match self.appraisal {
            None => return plain(Text::Searching, QUIET),
            Some(Appraisal::NoFilling) => return plain(Text::NoFilling, ORANGE),
            Some(Appraisal::Unknown) => return plain(Text::FillingUnknown, QUIET),
            Some(Appraisal::One(_)) => plain(Text::OneFilling, GREEN),
            Some(Appraisal::Many(_)) => plain(Text::ManyFillings, ACCENT),
            Some(Appraisal::AtLeastOne) => plain(Text::SomeFilling, ACCENT),
        };
        let (reasoning, colour) = match &self.explanation {
            Some(Answer::Yes(explanation)) => {
                let tier = words.tier(Tier::of_steps(&explanation.steps));
                let technique = words.technique(explanation.grade());
                (words.format(Text::NeedsNoGuess, &[&tier, &technique]), colour)
            }
            Some(Answer::No) => plain(Text::NeedsAGuess, ORANGE),
            Some(Answer::Unknown) => plain(Text::GuessUnknown, colour),
            None => plain(Text::Searching, colour),
        };
        (format!("{fillings} · {reasoning}"), colour)
    }
}
