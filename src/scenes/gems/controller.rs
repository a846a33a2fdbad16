//! Turns taps, drags and keys on a gem board into moves. Gems and an Expedition's fights both use it.
//!
//! The controller acts on the pieces that the player sees, which may still be falling, and asks the
//! [`Playback`] which cells they have reached in the game itself. It sends no command: the scene plays the
//! [`Move`], and then tells the controller whether the rules accepted it.

use macroquad::math::Vec2;

use super::playback::{PieceId, Playback, Pose};
use crate::logic::gems::{Board, Cell, Command, Refusal, Swap, Tool};
use crate::logic::grid::{Pos, pos};
use crate::scenes::{Action, Context, Input, SceneMessage};
use crate::text::Text;
use crate::ui::geometry::{Lattice, vector};
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::sound::Sound;

/// The button of this tool was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TakeTool(pub Tool);

impl SceneMessage for TakeTool {}

/// In [`Style::Instant`], a drag of this many cells swaps when it is released.
const SWAP_ON_RELEASE: f32 = 0.3;
/// In [`Style::Instant`], a drag of this many cells swaps without waiting for the release.
const SWAP_WHILE_HELD: f32 = 0.65;
/// In [`Style::Aimed`], a drag of this many cells aims at a neighbour.
const AIM_DISTANCE: f32 = 0.4;
/// A dragged gem follows the pointer for at most this many cells.
const LONGEST_LEAN: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A drag swaps as soon as it has gone far enough, and an arrow key swaps the picked gem.
    Instant,
    /// A drag or an arrow key only aims, so that the move can be previewed. The release or Enter makes it.
    Aimed,
}

/// What the controller has made of an input.
pub enum Response {
    Ignored,
    Used,
    /// The player has tapped this piece, without making a move.
    Touched(Cell),
    /// The scene should play this, and pass the result to [`Controller::on_result`].
    Play(Move),
    /// The move never reached the rules, for this reason.
    Refused(Text),
}

pub struct Move {
    pub command: Command,
    /// The pieces that spring back if the rules refuse the move.
    push: Option<Push>,
}

/// One piece pushed towards a neighbouring cell, and the piece that lies there.
#[derive(Clone, Copy)]
struct Push {
    piece: PieceId,
    other: Option<PieceId>,
    step: Pos,
}

pub struct Controller {
    style: Style,
    /// The piece that a tap or Enter has picked, to be swapped with the next.
    picked: Option<PieceId>,
    /// The piece that was under the pointer when it came down, until its drag has made a move.
    pressed: Option<PieceId>,
    /// The push that a drag in [`Style::Aimed`] would make if it were let go now.
    aim: Option<Push>,
    /// The tool that is waiting to be aimed.
    tool: Option<Tool>,
}

impl Controller {
    pub fn new(style: Style) -> Controller {
        Controller { style, picked: None, pressed: None, aim: None, tool: None }
    }

    pub fn picked(&self) -> Option<PieceId> {
        self.picked
    }

    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    pub fn drop_pick(&mut self) {
        self.picked = None;
    }

    /// Unpicks the picked piece if it has been cleared meanwhile.
    pub fn drop_stale_pick(&mut self, playback: &Playback, context: &Context) {
        self.picked.take_if(|&mut piece| playback.pose(piece, &context.clock).is_none());
    }

    /// Takes up a tool that is ready, or puts down the one in hand. A tool that needs no aim is used at once.
    pub fn take_tool(&mut self, tool: Tool, playback: &Playback, context: &mut Context) -> Response {
        self.picked = None;
        if tool.target_count() == 0 {
            return Response::Play(Move { command: Command::UseTool(tool, Vec::new()), push: None });
        }
        if self.tool == Some(tool) {
            self.tool = None;
        } else {
            self.tool = Some(tool);
            context.controls.next_focus = middle_cell(&playback.ground).map(Action::Cell);
        }
        Response::Used
    }

    /// `lattice` is where the board lies on the screen.
    pub fn handle(
        &mut self,
        input: Input,
        playback: &mut Playback,
        lattice: Lattice,
        context: &mut Context,
    ) -> Response {
        match (input, self.picked) {
            (Input::Chosen(&Action::Cell(at)), _) => self.tap(at, playback, context),
            (Input::Drag(&Action::Cell(from), gesture), _) => {
                self.drag(from, gesture, playback, lattice, context)
            }
            (Input::Key(Key::Escape), Some(_)) => {
                self.picked = None;
                Response::Used
            }
            (Input::Key(Key::Escape), None) if self.tool.is_some() => {
                self.tool = None;
                Response::Used
            }
            (Input::Key(Key::Arrow(step)), Some(piece)) if self.style == Style::Instant => {
                // The focus moves on with the gem.
                let pose = playback.pose(piece, &context.clock);
                context.controls.next_focus = pose.map(|pose| Action::Cell(pose.destination + step));
                self.swap(Push::of(piece, step, playback, context), playback, context)
            }
            _ => Response::Ignored,
        }
    }

    /// The swap that the next tap, release or Enter would make, for a preview.
    pub fn aimed_swap(&self, playback: &Playback, context: &Context) -> Option<Swap> {
        match self.aim {
            Some(push) => push.swap(playback),
            None => {
                Some(Swap { from: playback.cell_of(self.picked?)?, to: context.controls.pointed_cell()? })
            }
        }
    }

    /// Receives the rules' answer to a move. If they refused it, returns the reason to show to the player.
    pub fn on_result(
        &mut self,
        played: &Move,
        answer: Result<(), Refusal>,
        playback: &mut Playback,
        context: &mut Context,
    ) -> Option<Text> {
        let reason = match answer {
            Ok(()) => {
                self.tool = None;
                return None;
            }
            // The result dialog is about to say that the game is over.
            Err(Refusal::GameOver | Refusal::NoGame) => return None,
            Err(Refusal::NoLine) => Text::NoLine,
            Err(Refusal::SameGems) => Text::SameGems,
            Err(Refusal::BadAim | Refusal::ToolNotReady) => Text::BadAim,
            Err(Refusal::CannotMove | Refusal::EndOfHistory) => Text::CannotMove,
        };
        if let Some(push) = played.push {
            push.spring_back(playback, context);
        }
        context.feedback.play(Sound::Refuse);
        Some(reason)
    }

    /// The tool in hand, if it is aimed at a single cell rather than at two to swap.
    fn one_cell_tool(&self) -> Option<Tool> {
        self.tool.filter(|tool| tool.target_count() == 1)
    }

    fn command_for(&self, swap: Swap) -> Command {
        match self.tool {
            Some(tool) => Command::UseTool(tool, vec![swap.from, swap.to]),
            None => Command::Swap(swap),
        }
    }

    fn tap(&mut self, at: Pos, playback: &mut Playback, context: &mut Context) -> Response {
        let picked = self.picked.take().and_then(|piece| playback.pose(piece, &context.clock));
        let Some(tapped) = playback.piece_at(at, &context.clock) else { return Response::Used };
        if let Some(tool) = self.one_cell_tool() {
            let Some(at) = playback.cell_of(tapped.id) else {
                context.feedback.play(Sound::Refuse);
                return Response::Refused(Text::BadAim);
            };
            return Response::Play(Move { command: Command::UseTool(tool, vec![at]), push: None });
        }
        if let Some(picked) = picked
            && let Some(step) = step_between(picked, tapped, &playback.ground)
        {
            return self.swap(Push { piece: picked.id, other: Some(tapped.id), step }, playback, context);
        }
        let was_picked = picked.is_some_and(|picked| picked.id == tapped.id);
        if tapped.cell.is_loose() && !was_picked {
            self.picked = Some(tapped.id);
        }
        context.feedback.play(Sound::PickUp);
        Response::Touched(tapped.cell)
    }

    fn drag(
        &mut self,
        from: Pos,
        gesture: Gesture,
        playback: &mut Playback,
        lattice: Lattice,
        context: &mut Context,
    ) -> Response {
        if let Gesture::Press { .. } = gesture {
            self.pressed = playback.piece_at(from, &context.clock).map(|pose| pose.id);
        }
        let (Gesture::Drag(drag) | Gesture::Drop(drag), Some(piece)) = (gesture, self.pressed) else {
            self.aim = None;
            playback.let_go(&mut context.clock);
            return Response::Used;
        };
        let travel = (drag.at - drag.from) / lattice.pitch;
        let push = Push::of(piece, step_towards(travel, &playback.ground), playback, context);
        // A tool that is aimed at one cell does not push gems.
        let distance = if self.one_cell_tool().is_some() { 0.0 } else { travel.abs().max_element() };
        if self.style == Style::Aimed {
            self.picked = None;
            self.aim = if distance >= AIM_DISTANCE { Some(push) } else { None };
        }

        let swaps_while_held = self.style == Style::Instant && distance >= SWAP_WHILE_HELD;
        if matches!(gesture, Gesture::Drag(_)) && !swaps_while_held {
            push.lean(distance.min(LONGEST_LEAN), playback, context);
            return Response::Used;
        }
        self.pressed = None;
        playback.let_go(&mut context.clock);
        match (self.style, self.aim.take()) {
            (Style::Instant, _) if distance >= SWAP_ON_RELEASE => self.swap(push, playback, context),
            (Style::Instant, _) => self.tap(from, playback, context),
            (Style::Aimed, Some(push)) => self.swap(push, playback, context),
            // The pointer was dragged back to its start.
            (Style::Aimed, None) => Response::Used,
        }
    }

    /// The swap is played if its two pieces are still adjacent after the cascade. If not, they spring back.
    fn swap(&mut self, push: Push, playback: &mut Playback, context: &mut Context) -> Response {
        self.picked = None;
        if let Some(swap) = push.swap(playback) {
            return Response::Play(Move { command: self.command_for(swap), push: Some(push) });
        }
        let reason = if playback.is_idle() { Text::CannotMove } else { Text::GemsParted };
        push.spring_back(playback, context);
        context.feedback.play(Sound::Refuse);
        Response::Refused(reason)
    }
}

impl Push {
    /// Pushes `piece` at whichever piece is heading for the cell one `step` from its own.
    fn of(piece: PieceId, step: Pos, playback: &Playback, context: &Context) -> Push {
        let pose = playback.pose(piece, &context.clock);
        let other = pose.and_then(|pose| playback.piece_heading_for(pose.destination + step, &context.clock));
        Push { piece, other: other.map(|other| other.id), step }
    }

    /// The swap of the two pieces' cells in the game itself, or `None` if they are not neighbours there.
    fn swap(self, playback: &Playback) -> Option<Swap> {
        let swap = Swap { from: playback.cell_of(self.piece)?, to: playback.cell_of(self.other?)? };
        playback.ground.are_neighbours(swap).then_some(swap)
    }

    /// The same push with only the pieces that can move, or `None` if the pushed one cannot.
    fn movable_only(self, playback: &Playback, context: &Context) -> Option<Push> {
        let is_loose = |piece| playback.pose(piece, &context.clock).is_some_and(|pose| pose.cell.is_loose());
        if !is_loose(self.piece) {
            return None;
        }
        Some(Push { other: self.other.filter(|&other| is_loose(other)), ..self })
    }

    fn lean(self, cells: f32, playback: &mut Playback, context: &Context) {
        if let Some(push) = self.movable_only(playback, context) {
            playback.lean(push.piece, push.other, vector(push.step) * cells);
        }
    }

    fn spring_back(self, playback: &mut Playback, context: &mut Context) {
        if let Some(push) = self.movable_only(playback, context) {
            playback.spring_back(push.piece, push.other, push.step, &mut context.clock);
        }
    }
}

/// Where the keyboard's focus starts: the movable gem nearest the middle.
pub fn middle_cell(board: &Board) -> Option<Pos> {
    let bounds = board.cells.bounds();
    let middle = pos(bounds.width / 2, bounds.height / 2);
    board.find(Cell::is_loose).into_iter().min_by_key(|&at| (at - middle).length_squared())
}

/// The step to the neighbour that a drag of `travel` cells is heading for.
fn step_towards(travel: Vec2, board: &Board) -> Pos {
    let size = travel.abs();
    let sign = pos(travel.x.signum() as i32, travel.y.signum() as i32);
    if board.quirks.allows_diagonals && size.min_element() > 0.5 * size.max_element() {
        sign
    } else if size.x > size.y {
        pos(sign.x, 0)
    } else {
        pos(0, sign.y)
    }
}

/// The step from one piece to another, if they are about to land as neighbours, or look like neighbours now.
fn step_between(from: Pose, to: Pose, board: &Board) -> Option<Pos> {
    let seen = (to.at - from.at).round();
    let steps = [to.destination - from.destination, pos(seen.x as i32, seen.y as i32)];
    steps
        .into_iter()
        .find(|&step| board.are_neighbours(Swap { from: from.destination, to: from.destination + step }))
}
