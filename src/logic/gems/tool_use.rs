//! What each tool does to the board, with and without its rivets.

use super::{
    Blast, Board, Cascade, Cell, Event, Reach, Refusal, Rivet, Rivets, Rules, Source, Special, Swap, Tool,
    Trigger,
};
use crate::logic::grid::Pos;

impl Tool {
    /// The gems that wide Bellows blow away after their shuffle.
    pub const GUST: u32 = 6;

    /// The moves that the Hourglass adds.
    pub fn moves_added(rivets: Rivets) -> u32 {
        if rivets.has(Rivet::Wide) { 3 } else { 2 }
    }

    /// What the tool sets off when it is aimed at one cell. It is empty if the tool cannot be used there.
    pub fn blasts(self, rivets: Rivets, at: Pos, board: &Board) -> Vec<Blast> {
        let is_wide = rivets.has(Rivet::Wide);
        let spread = i32::from(is_wide);
        let blast = |reach| Blast { at, reach, wave: 0 };
        match (self, board.at(at)) {
            (_, Cell::Hole) | (Tool::Hammer, Cell::Key) => Vec::new(),
            (Tool::Hammer, _) if is_wide => blows([at].into_iter().chain(at.neighbours()), board),
            (Tool::Hammer, _) => blows([at], board),
            (Tool::Drill, _) => vec![blast(Reach::Rows(spread))],
            (Tool::Chisel, _) => vec![blast(Reach::Columns(spread))],
            (Tool::Keg, _) => vec![blast(Reach::Square(1 + spread))],
            (Tool::Magnet, aimed) => match aimed.colour() {
                Some(colour) if is_wide => vec![blast(Reach::Colour(colour)), blast(Reach::Square(1))],
                Some(colour) => vec![blast(Reach::Colour(colour))],
                None => Vec::new(),
            },
            (Tool::Tongs | Tool::Bellows | Tool::Hourglass, _) => Vec::new(),
        }
    }
}

/// A blast of one cell on each of `cells` that is part of the board.
fn blows(cells: impl IntoIterator<Item = Pos>, board: &Board) -> Vec<Blast> {
    let on_the_board = cells.into_iter().filter(|&at| board.at(at) != Cell::Hole);
    on_the_board.map(|at| Blast { at, reach: Reach::Square(0), wave: 0 }).collect()
}

/// Uses a tool that the player can afford. If the aim is refused, `rules` is left unchanged.
pub fn use_tool(
    tool: Tool,
    aim: &[Pos],
    cascade: &mut Cascade,
    rules: &mut dyn Rules,
) -> Result<(), Refusal> {
    let rivets = rules.rivets(tool);
    check_aim(tool, rivets, aim, &cascade.board)?;
    rules.pay_for_tool(tool, cascade);
    let is_wide = rivets.has(Rivet::Wide);
    if is_wide {
        cascade.events.push(Event::RivetActed(tool, Rivet::Wide));
    }

    let mut trigger = Trigger::default();
    match (tool, aim) {
        (Tool::Bellows, _) => {
            cascade.shuffle();
            if is_wide {
                let gems = cascade.board.find(|cell| cell.plain_colour().is_some());
                trigger.blasts = blows(cascade.pick(Tool::GUST, gems), &cascade.board);
            }
        }
        (Tool::Tongs, &[from, to]) => {
            trigger = cascade.exchange(Swap { from, to });
            if is_wide {
                trigger.blasts.extend(blows([from + (from - to), to + (to - from)], &cascade.board));
            }
        }
        (_, &[at]) => trigger.blasts = tool.blasts(rivets, at, &cascade.board),
        _ => {}
    }
    cascade.settle(trigger, Source::Tool, rules);

    if rivets.has(Rivet::Arrow) {
        cascade.events.push(Event::RivetActed(tool, Rivet::Arrow));
        leave_arrow(aim.last().copied(), cascade);
    }
    Ok(())
}

fn check_aim(tool: Tool, rivets: Rivets, aim: &[Pos], board: &Board) -> Result<(), Refusal> {
    match (tool, aim) {
        (Tool::Hourglass | Tool::Bellows, []) => Ok(()),
        (Tool::Tongs, &[from, to]) if board.can_move(Swap { from, to }) => {
            if board.is_changed_by(Swap { from, to }) { Ok(()) } else { Err(Refusal::SameGems) }
        }
        (_, &[at]) if !tool.blasts(rivets, at, board).is_empty() => Ok(()),
        _ => Err(Refusal::BadAim),
    }
}

/// Turns the gem where the tool was aimed into an arrow. If that is not a plain gem, any plain gem is taken.
fn leave_arrow(aimed: Option<Pos>, cascade: &mut Cascade) {
    let to_arrow = |cell: Cell| cell.plain_colour().map(|colour| Cell::Gem(colour, Some(Special::Row)));
    match aimed.filter(|&at| to_arrow(cascade.board.at(at)).is_some()) {
        Some(at) => cascade.replace(&[at], &to_arrow),
        None => cascade.replace_random(1, to_arrow),
    }
}
