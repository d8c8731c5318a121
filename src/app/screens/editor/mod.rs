//! The editor's screen: a map in the real picture, with tools on its left and the constants on its right.

mod areas;
mod bar;
mod commands;
mod file;
mod gesture;
mod icons;
mod map;
mod map_controls;
mod panel;
mod picking;
mod preview;
mod problems;
mod question;
mod selection;
mod test_flight;
mod tool;
mod verdict;
mod viewport;

use std::sync::Arc;

use super::{Flying, Goto, RunningFlight, Screen, ScreenName, Status, Typing};
use crate::app::audio::Ambience;
use crate::app::context::{Context, Disk};
use crate::app::input::Input;
use crate::app::job::Job;
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, Rect, Vec2};
use crate::app::ui::{Notices, Ui};
use crate::config::{Constants, PropKind};
use crate::editor::{Edit, Origin, Part, Placements};
use crate::files::Folders;
use crate::geometry::Point;
use crate::modes::mission::RaceTimes;
use areas::Areas;
use commands::{EditorCommand, RESERVED};
use file::EditorFile;
use gesture::Gesture;
use panel::Panel;
use picking::Pick;
use preview::Preview;
use test_flight::Trail;
use tool::Tool;
use viewport::Viewport;

pub(crate) struct Editor {
    file: EditorFile,
    preview: Preview,
    viewport: Viewport,
    panel: Panel,
    tool: Tool,
    selection: Vec<Part>,
    /// The width of the brush that digs and fills, in sizes of the craft.
    brush_sizes: f64,
    /// The kind of prop that a click adds, which is the kind that was last selected.
    prop_kind: PropKind,
    /// The search for a race's times, and the config that they are for.
    timing: Job<(Arc<Constants>, Option<RaceTimes>)>,
    /// What is under the pointer, and would be grabbed by a press.
    pointed: Option<Pick>,
    gesture: Option<Gesture>,
    /// The corners that have been clicked so far for a new rock.
    corners: Vec<Point>,
    snaps: bool,
    /// While a test flight is under way, it takes the place of the editor on the screen.
    test_flight: Option<Box<Flying>>,
    trail: Trail,
}

impl Editor {
    pub(in crate::app) fn new(origin: Origin, disk: &mut Disk, folders: &Folders) -> Self {
        Self {
            file: EditorFile::open(origin, disk, folders),
            preview: Preview::default(),
            viewport: Viewport::default(),
            panel: Panel::default(),
            tool: Tool::Select,
            selection: Vec::new(),
            brush_sizes: map_controls::USUAL_BRUSH_SIZES,
            prop_kind: PropKind::People,
            timing: Job::default(),
            pointed: None,
            gesture: None,
            corners: Vec::new(),
            snaps: false,
            test_flight: None,
            trail: Trail::default(),
        }
    }

    fn handle_input(&mut self, input: &Input, context: &mut Context, areas: &Areas) -> Option<Goto> {
        if self.type_in_panel(input, context) {
            return None;
        }
        // If a slow frame has both a key and a click, assume that a tool was picked before the click, and
        // that any other command came after it.
        let mut command = commands::chosen(input);
        if let Some(tool) = command.take_if(|command| matches!(command, EditorCommand::Use(_))) {
            self.run(tool, input, context, areas);
        }
        self.take_pasted(input, context);
        self.take_race_times(context);
        self.handle_map_controls(input, areas);
        let in_panel = self.handle_panel_input(input, context, areas);
        if let Some(start) = self.handle_map_input(input, &mut context.notices, context.size).or(in_panel) {
            return self.fly(Some(start), context);
        }
        let command = command.filter(|_| !self.panel.is_busy())?;
        self.run(command, input, context, areas)
    }

    fn config(&self) -> &Constants {
        self.file.session.document.shown()
    }

    /// Whether a drag or some typing is under way, which a change from elsewhere must wait for.
    fn is_in_mid_edit(&self) -> bool {
        self.gesture.as_ref().is_some_and(Gesture::edits) || self.panel.is_busy()
    }

    /// Previews an edit, without adding it to the undo history.
    fn show_edit(&mut self, edit: &Edit) -> Result<(), String> {
        let Some(picture) = &self.preview.picture else { return Ok(()) };
        let document = &mut self.file.session.document;
        let mut config = Constants::clone(&document.revision().constants);
        let parts = edit.apply(&mut config, &picture.placements)?;
        document.preview(config);
        if !matches!(edit, Edit::Set(..) | Edit::Preset(..) | Edit::SetRaceTimes(_)) {
            self.select(parts);
        }
        Ok(())
    }

    /// Applies an edit as one undo step, or shows a notice that says why it cannot be made.
    fn apply_edit(&mut self, edit: &Edit, notices: &mut Notices) {
        match (self.show_edit(edit), edit) {
            (Err(refusal), _) => notices.warn(refusal),
            (Ok(()), Edit::Remove(parts)) => selection::tell_of_removal(parts, notices),
            (Ok(()), _) => {}
        }
        self.file.session.document.commit();
    }

    fn placements(&self) -> Option<&Placements> {
        self.preview.picture.as_ref().map(|picture| &*picture.placements)
    }

    /// The screen position of a place in the world, for scripts that move the mouse.
    pub(in crate::app) fn point_of(&self, place: Point, size: Vec2) -> Vec2 {
        self.viewport.projection(size).at(place)
    }

    pub(in crate::app) fn shown(&self) -> &Constants {
        self.config()
    }
}

impl Screen for Editor {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        if self.test_flight.is_some() {
            return self.update_test_flight(input, context, dt);
        }
        let (areas, was_asking) = (Areas::of(context.size), self.file.is_asking());
        let mut goto = self.file.update(input, context, self.is_in_mid_edit());
        if self.file.take_just_opened() {
            (self.preview, self.viewport, self.trail) = Default::default();
        }
        self.forget_what_is_gone();
        self.pointed = None;
        if goto.is_none() && !was_asking && !self.file.is_asking() && self.preview.picture.is_some() {
            goto = self.handle_input(input, context, &areas);
            // An undo may have taken away what is selected, and this frame is drawn before the next update.
            self.forget_what_is_gone();
        }
        self.file.keep_draft(&mut context.disk);
        if self.file.has_opened() {
            let (shown, is_settled) = (self.file.session.document.shown(), !self.is_in_mid_edit());
            // The view stays still during a drag, which would otherwise move what it is measured against.
            if self.gesture.is_none() {
                self.viewport
                    .measure(shown, self.preview.picture.as_ref().map(|picture| &*picture.placements));
            }
            self.viewport.keep_in_bounds(&areas);
            self.preview.update(shown, is_settled, &self.viewport, context, dt);
        }
        goto
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(flying) = &self.test_flight {
            flying.draw(ui, context);
            return test_flight::draw_way_back(ui);
        }
        let areas = Areas::of(ui.size);
        match &self.preview.picture {
            Some(picture) if self.file.session.is_open() => {
                self.draw_map(ui, picture, &areas);
                self.draw_bar(ui, &areas);
                self.draw_tools(ui, &areas);
                self.draw_panel(ui, &picture.placements, &areas);
            }
            _ => ui.veil(Color::PANEL, 1.0),
        }
        match self.file.question() {
            Some(question) => question.draw(ui),
            None => ui.hints(&self.hints()),
        }
    }

    fn status(&self, size: Vec2) -> Status {
        if let Some(flying) = &self.test_flight {
            return flying.status(size);
        }
        let (map, is_dragging) = (Areas::of(size).map, self.gesture.is_some() || self.panel.is_sliding());
        Status {
            name: if self.file.is_asking() { ScreenName::EditorQuestion } else { ScreenName::Editor },
            reserved_buttons: RESERVED,
            typing: if self.panel.is_typing() { Typing::Words } else { Typing::No },
            frame_rate: if is_dragging { FrameRate::Flying } else { FrameRate::Browsing },
            ambience: Some(Ambience::default()),
            music: None,
            room_for_notices: Some(Rect { y: map.y + 50.0, h: 160.0, ..map }),
        }
    }

    fn running_flight(&mut self) -> Option<&mut dyn RunningFlight> {
        self.test_flight.as_mut()?.running_flight()
    }

    fn delays_quitting(&mut self, context: &mut Context) -> bool {
        self.test_flight = None;
        self.finish_typing(context);
        self.finish_rock(&mut context.notices);
        self.gesture = None;
        self.file.session.document.commit();
        self.file.keep_draft(&mut context.disk);
        self.file.ask_to_quit()
    }
}
