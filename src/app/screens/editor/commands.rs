//! What the keys and the buttons do.

use super::areas::Areas;
use super::{Editor, Tool};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Key, KeyboardLayout, Shortcut};
use crate::app::paint::Vec2;
use crate::app::screens::Goto;
use crate::app::ui::{Hint, Notices};
use crate::editor::{Edit, Handle, Part, Review, SaveAs, Transform};
use crate::geometry::Point;

const ZOOM_STEP: f64 = 1.4;
/// How far one press turns the selection, in degrees.
pub(super) const TURN_STEP: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EditorCommand {
    Use(Tool),
    NextTool,
    Undo,
    Redo,
    Save,
    Share,
    Fly,
    Duplicate,
    Copy,
    Cut,
    Paste,
    SelectAll,
    Mirror,
    Rotate,
    Narrower,
    Wider,
    Remove,
    Snap,
    ZoomIn,
    ZoomOut,
    Fit,
    /// Moves the selection, or else the view, with an arrow key.
    Nudge,
    FinishRock,
    /// Cancels whatever is under way or selected. With nothing left to cancel, it leaves the editor.
    Escape,
    Leave,
}

/// The keys that the editor needs, whatever else they are bound to.
pub(super) const RESERVED: &[Button] = {
    use EditorCommand::*;
    &[
        Nudge.button(),
        Button::Confirm,
        Button::Alternate,
        Fly.button(),
        Share.button(),
        Snap.button(),
        Undo.button(),
        Redo.button(),
        NextTool.button(),
        Mirror.button(),
        Rotate.button(),
    ]
};

impl EditorCommand {
    pub const fn button(self) -> Button {
        use Shortcut::{At, Chord, Letter, ShiftChord};
        Button::Key(match self {
            Self::NextTool => &[At(Key::Tab)],
            Self::Undo => &[Chord(Key::Z), Letter(Key::Z)],
            Self::Redo => &[Chord(Key::Y), ShiftChord(Key::Z), Letter(Key::Y)],
            Self::Save => &[Chord(Key::S)],
            Self::Share => &[At(Key::C)],
            Self::Copy => &[Chord(Key::C)],
            Self::Cut => &[Chord(Key::X)],
            Self::SelectAll => &[Chord(Key::A)],
            Self::Mirror => &[At(Key::M)],
            Self::Rotate => &[At(Key::R)],
            Self::Narrower => &[At(Key::Q)],
            Self::Wider => &[At(Key::E)],
            Self::Paste => return Button::Paste,
            Self::Use(tool) => return tool.button(),
            Self::Fly => &[At(Key::F)],
            Self::Duplicate => &[Chord(Key::D)],
            Self::Remove => &[At(Key::Delete), At(Key::Backspace)],
            Self::Snap => &[At(Key::G)],
            Self::ZoomIn => &[At(Key::Equal), At(Key::KpAdd)],
            Self::ZoomOut => &[At(Key::Minus), At(Key::KpSubtract)],
            Self::Fit => &[At(Key::Key0), At(Key::Home)],
            Self::Nudge => &[At(Key::Left), At(Key::Right), At(Key::Up), At(Key::Down)],
            Self::FinishRock => return Button::Confirm,
            Self::Escape => return Button::Back,
            Self::Leave => &[Chord(Key::W)],
        })
    }

    /// The name of the command's chord, such as Ctrl+Z. It is the same in every layout.
    pub fn label(self) -> String {
        self.button().fixed_keys()[0].label(&KeyboardLayout::default()).into()
    }
}

pub(super) fn chosen(input: &Input) -> Option<EditorCommand> {
    use EditorCommand::*;
    let repeating = [Redo, Undo, ZoomIn, ZoomOut, Nudge, Rotate, Narrower, Wider]
        .into_iter()
        .filter(|it| input.pressed_or_repeated(it.button()));
    let others = [
        Save, Share, Fly, Duplicate, Copy, Cut, Paste, SelectAll, Mirror, Remove, Snap, Fit, NextTool,
        FinishRock, Escape, Leave,
    ];
    let tools = Tool::ALL.into_iter().filter(|tool| input.pressed(tool.button())).map(Use);
    repeating.chain(others.into_iter().filter(|it| input.pressed(it.button()))).chain(tools).next()
}

impl Editor {
    pub(super) fn run(
        &mut self,
        command: EditorCommand,
        input: &Input,
        context: &mut Context,
        areas: &Areas,
    ) -> Option<Goto> {
        use EditorCommand::*;
        if self.gesture.is_some() && !matches!(command, Snap | ZoomIn | ZoomOut | Narrower | Wider) {
            if matches!(command, Escape | Undo) {
                self.gesture = None;
                self.file.session.document.drop_preview();
            }
            return None;
        }
        if matches!(command, Save | Share | Fly | Leave | FinishRock) {
            self.finish_rock(&mut context.notices);
        }
        let is_copied = matches!(command, Copy | Cut) && self.copy_selection(context);
        let (parts, document) = (self.whole_parts(), &mut self.file.session.document);
        match command {
            Use(tool) => self.choose_tool(tool, &mut context.notices, &mut context.sounds),
            NextTool => {
                let next = Tool::ALL[(self.tool as usize + 1) % Tool::palette().len()];
                self.choose_tool(next, &mut context.notices, &mut context.sounds);
            }
            Undo | Remove if !self.corners.is_empty() => _ = self.corners.pop(),
            Undo => document.undo(),
            Redo => document.redo(),
            Save => self.file.save(SaveAs::Itself, context),
            Cut if is_copied => self.apply_edit(&Edit::Remove(parts), &mut context.notices),
            Copy if is_copied => {}
            Paste => context.ask_for_pasted_text(),
            SelectAll => {
                self.tool = Tool::Select;
                self.select(Part::items(self.config()));
            }
            Mirror | Rotate if !parts.is_empty() => {
                let turn = Transform::Rotate(if input.held(SHIFT) { -TURN_STEP } else { TURN_STEP });
                let transform = if command == Mirror { Transform::Mirror } else { turn };
                self.apply_edit(&Edit::Transform(parts, transform), &mut context.notices);
            }
            Narrower | Wider => self.step_brush(command == Wider),
            Share | Copy => match Review::config_of(document.shown()) {
                Ok(config) => context.share_mission(config),
                Err(reason) => context.notices.warn(format!("Not copied. {reason}")),
            },
            Fly => return self.fly(None, context),
            Duplicate => self.apply_edit(&Edit::Duplicate(parts), &mut context.notices),
            Remove if !self.selection.is_empty() => {
                self.apply_edit(&Edit::Remove(self.selection.clone()), &mut context.notices)
            }
            Snap => self.snaps ^= true,
            ZoomIn => self.viewport.zoom_by(ZOOM_STEP, areas.map.center(), areas),
            ZoomOut => self.viewport.zoom_by(1.0 / ZOOM_STEP, areas.map.center(), areas),
            Fit => self.viewport.fit(areas),
            Nudge => self.step_direction(input, &mut context.notices, context.size),
            FinishRock | Cut | Mirror | Rotate | Remove => {}
            Escape if !self.corners.is_empty() => self.corners.clear(),
            Escape if self.can_deselect() => {
                self.tool = Tool::Select;
                self.select(None);
            }
            Escape | Leave => return self.file.leave(),
        }
        self.forget_what_is_gone();
        None
    }

    fn can_deselect(&self) -> bool {
        self.tool != Tool::Select || !self.selection.is_empty()
    }

    fn choose_tool(&mut self, tool: Tool, notices: &mut Notices, sounds: &mut Vec<Sound>) {
        self.finish_rock(notices);
        self.tool = tool;
        sounds.push(Sound::MenuMove);
        if !tool.keeps_selection() {
            self.select(tool.part());
        }
    }

    /// Makes a rock from the corners that have been clicked. Fewer than three corners are discarded.
    pub(super) fn finish_rock(&mut self, notices: &mut Notices) {
        let corners = std::mem::take(&mut self.corners);
        if corners.len() >= 3 {
            self.apply_edit(&Edit::AddRock(corners), notices);
        }
    }

    /// Moves the selection by one metre, or by one grid step while snapping. With nothing selected, it pans the view.
    fn step_direction(&mut self, input: &Input, notices: &mut Notices, size: Vec2) {
        const PAN_POINTS: f32 = 50.0;
        let way = [
            input.step_direction(Button::Left, Button::Right),
            input.step_direction(Button::Down, Button::Up),
        ];
        let moved = |from: Point, step: f64| from + Point::from(way.map(|steps| steps as f64)) * step;
        let (projection, handle) = (self.viewport.projection(size), self.selected().map(Handle::Body));
        let step = if self.is_snapping(input) { projection.grid() } else { 1.0 };
        let position = |handle: Handle| handle.position(self.config(), self.placements()?);
        match handle.and_then(|handle| Some((handle, position(handle)?))) {
            Some((handle, from)) => {
                self.apply_edit(&Edit::Drag { handle, to: moved(from, step), reach: 0.01 }, notices)
            }
            None if self.selection.len() > 1 => {
                let transform = Transform::Move(moved(Point::ZERO, step));
                self.apply_edit(&Edit::Transform(self.selection.clone(), transform), notices);
            }
            None => {
                let middle = moved(self.viewport.middle, projection.metres(PAN_POINTS));
                self.viewport.put(middle, size / 2.0, size);
            }
        }
    }

    /// Whether edits snap to the grid. Holding Shift inverts the setting.
    pub(super) fn is_snapping(&self, input: &Input) -> bool {
        self.snaps != input.held(SHIFT)
    }

    pub(super) fn hints(&self) -> Vec<Hint<'static>> {
        const BACK: &[Button] = &[Button::Back];
        const CONFIRM: &[Button] = &[Button::Confirm];
        const REMOVE: &[Button] = &[EditorCommand::Remove.button()];
        const COPY: &[Button] = &[EditorCommand::Copy.button()];
        const BRUSH: &[Button] = &[EditorCommand::Narrower.button(), EditorCommand::Wider.button()];
        const UNDO: &[Button] = &[EditorCommand::Undo.button()];
        const SAVE: &[Button] = &[EditorCommand::Save.button()];
        const SHARE: &[Button] = &[EditorCommand::Share.button()];
        const NEXT_TOOL: &[Button] = &[EditorCommand::NextTool.button()];
        if self.panel.is_typing() {
            return vec![Hint(CONFIRM, "done"), Hint(BACK, "cancel")];
        }
        if !self.corners.is_empty() {
            return vec![Hint(CONFIRM, "close the rock"), Hint(REMOVE, "last corner"), Hint(BACK, "cancel")];
        }
        let mut hints = vec![Hint(UNDO, "undo"), Hint(SAVE, "save"), Hint(SHARE, "copy code")];
        hints.extend([Hint(&[Button::Alternate], "+ drag: pan"), Hint(&[SHIFT], "snap")]);
        match self.selection[..] {
            _ if self.tool.is_brush() => hints.push(Hint(BRUSH, "width")),
            [] => hints.push(Hint(NEXT_TOOL, "next tool")),
            _ => hints.extend([Hint(REMOVE, "remove"), Hint(COPY, "copy")]),
        }
        hints.push(Hint(BACK, if self.can_deselect() { "let go" } else { "leave" }));
        hints
    }
}

pub(super) const SHIFT: Button = Button::Key(&[Shortcut::Shift]);
