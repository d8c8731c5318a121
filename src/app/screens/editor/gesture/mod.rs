//! A press on the map, and the drag that may follow it. In each frame of a drag, the edit is applied afresh
//! to the config as it was before the press.

mod edits;

use std::sync::Arc;

use super::areas::Areas;
use super::commands::SHIFT;
use super::picking::Pick;
use super::{Editor, Tool};
use crate::app::input::{Button, Input};
use crate::app::paint::Vec2;
use crate::app::ui::Notices;
use crate::config::{Constants, PropKind};
use crate::editor::{Edit, Handle, Part, Placements, PracticeStart, Switch, parts_within, rock_from_stroke};
use crate::geometry::{BoundingBox, Point};

/// How far the pointer must move for a press to become a drag, in points: on a handle, and with a tool that draws.
const DRAG_THRESHOLD: f32 = 3.0;
const DRAW_THRESHOLD: f32 = 12.0;
/// How near a pad, the start or the pointer must be to something to snap onto it, in points.
const SNAP_DISTANCE: f32 = 12.0;
/// How far an outline may stray from the stroke that drew it, in points.
const STROKE_TOLERANCE: f32 = 3.0;
const WHEEL_ZOOM: f64 = 1.15;

pub(super) struct Gesture {
    grab: Grab,
    pressed_at: Vec2,
    /// The place in the world where the press began.
    from: Point,
    pub stroke: Vec<Point>,
    has_moved: bool,
    base: Constants,
    /// Where everything was at the press, so that the edit does not depend on its own result.
    placements: Arc<Placements>,
    /// What was selected, how wide the brush was and which prop was chosen at the press.
    parts: Vec<Part>,
    brush_radius: f64,
    prop_kind: PropKind,
    refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grab {
    Map,
    /// A box is being drawn round what is to be selected.
    Box,
    Pick(Pick),
    /// Everything that is selected.
    Selection,
    /// The path of a moving rock or pad.
    Way(Part),
    /// One end of the wire between a door and its switch.
    Wire(Switch),
    Tool(Tool),
}

impl Gesture {
    pub fn edits(&self) -> bool {
        !matches!(self.grab, Grab::Map | Grab::Box)
    }

    /// Where the box that is being drawn begins.
    pub fn box_corner(&self) -> Option<Point> {
        (self.grab == Grab::Box && self.has_moved).then_some(self.from)
    }

    pub fn wire_end(&self) -> Option<Point> {
        (matches!(self.grab, Grab::Wire(_)) && self.has_moved).then_some(self.from)
    }

    pub fn draws_rock(&self) -> bool {
        self.grab == Grab::Tool(Tool::Rock) && self.has_moved
    }
}

impl Editor {
    /// Returns the place that the player has asked to fly from, if they have.
    pub(super) fn handle_map_input(
        &mut self,
        input: &Input,
        notices: &mut Notices,
        size: Vec2,
    ) -> Option<PracticeStart> {
        let mouse = input.mouse;
        let is_on_map = mouse.over.is_none() && !self.panel.is_busy();
        if mouse.wheel != 0.0 && is_on_map {
            let (factor, areas) = (WHEEL_ZOOM.powf(mouse.wheel.clamp(-3.0, 3.0).into()), Areas::of(size));
            self.viewport.zoom_by(factor, mouse.at, &areas);
        }
        // A slow frame may contain the end of one press and the whole of the next, so end the old one first.
        if mouse.clicked {
            self.release(mouse.released_at.unwrap_or(mouse.at), input, notices, size);
        }
        if mouse.clicked && is_on_map {
            let at = mouse.pressed_at.unwrap_or(mouse.at);
            if self.tool == Tool::FlyFrom && !input.held(Button::Alternate) {
                return Some(match self.end_at(at, size) {
                    Switch::Existing(stop) => PracticeStart::Stop(stop),
                    Switch::New(place) => PracticeStart::Air(place),
                });
            }
            self.press(at, input, notices, size);
        }
        if !mouse.is_down {
            self.release(mouse.released_at.unwrap_or(mouse.at), input, notices, size);
        } else if mouse.moved || mouse.clicked {
            self.drag(mouse.at, input, size);
        }
        let placements = self.placements().filter(|_| is_on_map && self.gesture.is_none())?;
        self.pointed = self.pick(self.geometry(placements, size), mouse.at);
        // A right click is quick and easily made by mistake, so it removes no more than a point.
        match self.pointed.and_then(Pick::part).filter(|_| mouse.right_clicked)? {
            point @ (Part::GroundPoint(_) | Part::RockPoint(..)) => {
                self.pointed = None;
                self.apply_edit(&Edit::Remove(vec![point]), notices);
            }
            part => self.select([part]),
        }
        None
    }

    /// The part that the tool holds at this point on the screen, or else the place there.
    fn end_at(&self, at: Vec2, size: Vec2) -> Switch {
        let projection = self.viewport.projection(size);
        let part =
            self.placements().and_then(|placements| self.pick(self.geometry(placements, size), at)?.part());
        part.map_or(
            Switch::New(projection.place(at).map(|metres| projection.round(metres, self.snaps))),
            Switch::Existing,
        )
    }

    fn press(&mut self, at: Vec2, input: &Input, notices: &mut Notices, size: Vec2) {
        let Some(picture) = &self.preview.picture else { return };
        let (placements, projection) = (Arc::clone(&picture.placements), self.viewport.projection(size));
        let mut base = self.config().clone();
        let pick = self.pick(self.geometry(&placements, size), at);
        let whole = pick.and_then(Pick::part).map(Part::whole);
        let grab = match (pick, whole, self.tool) {
            _ if input.held(Button::Alternate) || self.tool == Tool::Pan => Grab::Map,
            (.., Tool::Switch) => Grab::Wire(self.end_at(at, size)),
            (_, Some(part), Tool::Route) => return self.apply_edit(&Edit::AddStop(part), notices),
            (_, Some(part), Tool::Select) if self.selection.len() > 1 && self.selection.contains(&part) => {
                Grab::Selection
            }
            (Some(Pick::Handle(Handle::Body(part))), _, Tool::Motion) => Grab::Way(part),
            (Some(pick), ..) => Grab::Pick(pick),
            (None, _, Tool::Select) => Grab::Box,
            (None, _, Tool::Route | Tool::Motion) => Grab::Map,
            (None, _, tool) => Grab::Tool(tool),
        };
        let parts = self.whole_parts();
        match grab {
            Grab::Pick(Pick::Turn) => {}
            Grab::Pick(pick) => self.select(pick.part()),
            Grab::Way(part) => self.select([part]),
            // Convert the ground to points once here, so that each frame of the drag need not do it.
            Grab::Tool(Tool::Ground) => _ = Edit::GroundToPoints.apply(&mut base, &placements),
            _ => {}
        }
        let from = projection.place(at);
        let stroke = vec![from.map(|metres| projection.round(metres, self.is_snapping(input)))];
        self.gesture = Some(Gesture {
            grab,
            pressed_at: at,
            from,
            stroke,
            has_moved: false,
            base,
            placements,
            parts,
            brush_radius: self.brush_radius(),
            prop_kind: self.prop_kind,
            refusal: None,
        });
    }

    fn drag(&mut self, at: Vec2, input: &Input, size: Vec2) {
        let (projection, snaps) = (self.viewport.projection(size), self.is_snapping(input));
        let Some(gesture) = &mut self.gesture else { return };
        let threshold = if matches!(gesture.grab, Grab::Tool(tool) if tool != Tool::Water) {
            DRAW_THRESHOLD
        } else {
            DRAG_THRESHOLD
        };
        gesture.has_moved |=
            at.distance(gesture.pressed_at) > threshold && (self.corners.is_empty() || !gesture.edits());
        if gesture.grab == Grab::Map && gesture.has_moved {
            return self.viewport.put(gesture.from, at, size);
        }
        let place = projection.place(at).map(|metres| projection.round(metres, snaps));
        let is_new = gesture.stroke.last() != Some(&place);
        gesture.stroke.extend(is_new.then_some(place));
        let Some(edit) = gesture.edit(at, projection, snaps) else { return };
        let mut config = gesture.base.clone();
        match edit.apply(&mut config, &gesture.placements) {
            Ok(parts) => {
                gesture.refusal = None;
                self.file.session.document.preview(config);
                self.select(parts);
            }
            Err(refusal) => gesture.refusal = Some(refusal),
        }
    }

    fn release(&mut self, at: Vec2, input: &Input, notices: &mut Notices, size: Vec2) {
        self.drag(at, input, size);
        let Some(gesture) = self.gesture.take() else { return };
        let projection = self.viewport.projection(size);
        match gesture.grab {
            Grab::Box => {
                let area = BoundingBox::of([gesture.from, projection.place(at)]);
                let mut parts = if input.held(SHIFT) { gesture.parts } else { Vec::new() };
                let boxed = parts_within(&gesture.base, &gesture.placements, area);
                parts.extend(boxed.into_iter().filter(|_| gesture.has_moved));
                parts.sort_unstable();
                parts.dedup();
                self.select(parts);
            }
            // A click with Shift adds to the selection that there was before it.
            Grab::Pick(_) | Grab::Selection if !gesture.has_moved && self.tool == Tool::Select => {
                if let Switch::Existing(part) = self.end_at(gesture.pressed_at, size) {
                    let whole = part.whole();
                    if input.held(SHIFT) && (whole.is_item() || whole == Part::Start) {
                        self.selection = gesture.parts;
                        self.toggle(whole);
                    } else if gesture.grab == Grab::Selection {
                        self.select([whole]);
                    }
                }
            }
            Grab::Wire(Switch::Existing(part)) if !gesture.has_moved && part.rock().is_some() => {
                self.select([part])
            }
            Grab::Wire(from) => {
                let other = if gesture.has_moved {
                    Some(self.end_at(at, size))
                } else {
                    self.selected().map(Switch::Existing)
                };
                match edits::wire_between([from, other.unwrap_or(from)]) {
                    Ok(edit) => self.apply_edit(&edit, notices),
                    Err(advice) => notices.warn(advice.into()),
                }
            }
            // After a door the editor selects the Switch tool, and after a sign it opens the sign's text field.
            Grab::Tool(tool @ (Tool::Door | Tool::Sign)) if gesture.refusal.is_none() => {
                self.file.session.document.commit();
                if tool == Tool::Door { self.tool = Tool::Switch } else { self.type_on_sign() }
            }
            Grab::Tool(Tool::Rock) if gesture.has_moved => {
                let corners = rock_from_stroke(&gesture.stroke, projection.metres(STROKE_TOLERANCE));
                self.apply_edit(&Edit::AddRock(corners), notices);
            }
            Grab::Tool(Tool::Rock) => {
                let is_pressed =
                    |&end: &Point| projection.at(end).distance(gesture.pressed_at) < SNAP_DISTANCE;
                if !self.corners.first().into_iter().chain(self.corners.last()).any(is_pressed) {
                    self.corners.push(gesture.stroke[0]);
                } else if self.corners.len() >= 3 {
                    self.finish_rock(notices);
                }
            }
            _ => self.file.session.document.commit(),
        }
        notices.warn_all(gesture.refusal);
    }
}
