//! The editor's Clues tab: setting clues by hand, and "mending", which has the solver add the clues that a
//! puzzle lacks.

use super::{Editor, Message};
use crate::logic::chips::{Clue, ClueKind, Clues, Edge, Enamel, MAX_CLUES, mend};
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::scenes::{Context, Target};
use crate::text::Text;
use crate::ui::gesture::Gesture;
use crate::ui::sound::Sound;
use crate::ui::target::button;

impl Editor {
    pub(super) fn clue_tools(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let tool =
            |kind| button(Message::ClueTool(kind), words.clue_kind(kind)).chosen(self.clue_tool == kind);
        let mend = words.button(Message::Mend, Text::Mend).key('c');
        let mend = mend.primary(true).enabled(self.verdict.can_be_mended() && self.mending.is_none());
        let mut tools = Vec::from(ClueKind::ALL.map(tool));
        tools.push(mend);
        tools
    }

    pub(super) fn tap_clue(&mut self, socket: Pos, context: &mut Context) {
        if !self.level().board.contains(socket) {
            context.feedback.play(Sound::Refuse);
            return;
        }
        match self.clue_tool {
            ClueKind::Pin => self.toggle(Clue::Pin(socket), context),
            ClueKind::Tint => self.next_tint(socket, context),
            ClueKind::Wall | ClueKind::Bond => {
                let edge = self.edge_picker.tap(socket);
                self.toggle_edge(edge, context);
            }
        }
    }

    /// Follows a drag from the cell `from`. It sets a wall or a bond; with any other tool it counts as a tap.
    pub(super) fn stroke_clue(&mut self, from: Pos, gesture: Gesture, context: &mut Context) {
        match (self.clue_tool, self.layout(context).grid) {
            (ClueKind::Wall | ClueKind::Bond, Some(grid)) if self.level().board.contains(from) => {
                let edge = self.edge_picker.stroke(from, gesture, grid.lattice);
                self.toggle_edge(edge, context);
            }
            _ if matches!(gesture, Gesture::Drop(_)) => self.tap_clue(from, context),
            _ => {}
        }
    }

    fn toggle_edge(&mut self, edge: Option<Edge>, context: &mut Context) {
        let Some(edge) = edge else { return };
        let clue = if self.clue_tool == ClueKind::Wall { Clue::Wall(edge) } else { Clue::Bond(edge) };
        if clue.lies_on(self.level().board) {
            self.toggle(clue, context);
        }
    }

    /// Adds `clue`, or removes it if it is there. A wall replaces a bond on the same edge, and a bond
    /// replaces a wall.
    fn toggle(&mut self, clue: Clue, context: &mut Context) {
        let clues = &self.level().clues;
        let others =
            clues.without(|other| other.sockets() == clue.sockets() && other.kind() != ClueKind::Tint);
        self.set_clues(if clues.contains(clue) { others } else { others.with(clue) }, context);
    }

    /// Gives `socket` the next of the colours that the stock has. After the last colour, its tint is removed.
    fn next_tint(&mut self, socket: Pos, context: &mut Context) {
        let level = self.level();
        let in_stock: Vec<Enamel> = Enamel::all()
            .filter(|&colour| level.stock.iter().any(|entry| entry.colour == Some(colour)))
            .collect();
        let present = Enamel::all().find(|&colour| level.clues.contains(Clue::Tint(socket, colour)));
        if in_stock.is_empty() && present.is_none() {
            context.feedback.play(Sound::Refuse);
            context.toast(context.words.get(Text::ColourFirst));
            return;
        }
        let mut clues = level.clues.without(|clue| matches!(clue, Clue::Tint(at, _) if at == socket));
        if let Some(next) = in_stock.into_iter().find(|&colour| Some(colour) > present) {
            clues = clues.with(Clue::Tint(socket, next));
        }
        self.set_clues(clues, context);
    }

    fn set_clues(&mut self, clues: Clues, context: &mut Context) {
        if clues.all().len() > MAX_CLUES {
            let limit = context.words.number(MAX_CLUES as u32);
            context.toast(context.words.format(Text::TooManyClues, &[&limit]));
            return;
        }
        context.feedback.play(Sound::Snap);
        self.change(context, |level| level.clues = clues);
    }

    pub(super) fn start_mending(&mut self, context: &mut Context) {
        let level = self.level().clone();
        let seed = context.player.take_seed();
        self.mending = Some(Search::new(async move |meter| mend(meter, &level, seed).await));
    }

    pub(super) fn advance_mending(&mut self, context: &mut Context) {
        let Some(found) = context.thinking.advance(&mut self.mending) else { return };
        let Some(clues) = found.filter(|clues| *clues != self.level().clues) else {
            context.toast(context.words.get(Text::CannotMend));
            return;
        };
        let added = clues.all().len() - self.level().clues.all().len();
        context.toast(context.words.format(Text::CluesAdded, &[&added]));
        self.set_clues(clues, context);
    }
}
