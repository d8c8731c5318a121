//! A press on the map, and the drag that may follow it. In each frame of a drag, the edit is applied afresh
//! to the config as it was before the press.

use std::sync::Arc;

use super::areas::Areas;
use super::picking::Pick;
use super::viewport::Projection;
use super::{Editor, Tool};
use crate::app::input::{Button, Input};
use crate::app::paint::Vec2;
use crate::app::ui::Notices;
use crate::config::Constants;
use crate::editor::{Edit, Handle, Part, Placements, rock_from_stroke};
use crate::flight::DeckId;
use crate::geometry::{Point, point};

/// How far the pointer must move for a press to become a drag, in points: on a handle, and with a tool that draws.
const DRAG_THRESHOLD: f32 = 3.0;
const DRAW_THRESHOLD: f32 = 12.0;
/// How near a pad, the start or the pointer must be to something to snap onto it, in points.
const SNAP_DISTANCE: f32 = 12.0;
/// How far an outline may stray from the stroke that drew it, in points.
const STROKE_TOLERANCE: f32 = 3.0;
const WHEEL_ZOOM: f64 = 1.15;
/// The offset from a click to one corner of the current that the click adds, in points.
const CLICKED_CURRENT: Vec2 = Vec2::new(-30.0, 60.0);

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
    refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grab {
    Map,
    Pick(Pick),
    Tool(Tool),
}

impl Gesture {
    pub fn edits(&self) -> bool {
        self.grab != Grab::Map
    }

    pub fn draws_rock(&self) -> bool {
        self.grab == Grab::Tool(Tool::Rock) && self.has_moved
    }

    /// The edit that the gesture makes with the pointer at `at`.
    fn edit(&self, at: Vec2, projection: Projection, snaps: bool) -> Option<Edit> {
        let round = |place: Point| place.map(|metres| projection.round(metres, snaps));
        let (place, reach) = (projection.place(at), projection.metres(SNAP_DISTANCE));
        let (from, to) = (round(self.from), round(if self.has_moved { place } else { self.from }));
        Some(match self.grab {
            Grab::Pick(Pick::GroundSide(_)) if self.has_moved => Edit::AddGroundPoint(to),
            Grab::Pick(_) if !self.has_moved => return None,
            Grab::Pick(Pick::RockSide { rock, after, .. }) => Edit::AddRockPoint { rock, after, at: to },
            Grab::Pick(Pick::Handle(handle @ (Handle::StartArrow | Handle::CurrentArrow(_)))) => {
                let tail = Handle::Body(handle.part()).position(&self.base, &self.placements)?;
                let to = if projection.at(tail).distance(at) < SNAP_DISTANCE { tail } else { place };
                Edit::Drag { handle, to, reach }
            }
            Grab::Pick(Pick::Handle(handle)) => {
                let start = handle.position(&self.base, &self.placements)?;
                // A coordinate keeps its exact value unless the pointer has moved along its axis.
                let moved = |start: f64, by: f64| match by.abs() < projection.metres(0.5) && !snaps {
                    true => start,
                    false => projection.round(start + by, snaps),
                };
                let by = place - self.from;
                Edit::Drag { handle, to: point(moved(start.x, by.x), moved(start.y, by.y)), reach }
            }
            Grab::Tool(Tool::Ground) if self.has_moved => {
                Edit::DrawGround { stroke: self.stroke.clone(), reach: projection.metres(STROKE_TOLERANCE) }
            }
            Grab::Tool(Tool::Ground) => Edit::AddGroundPoint(to),
            Grab::Tool(Tool::Pad) => {
                let width =
                    Some((to.x - from.x).abs()).filter(|&width| width > projection.metres(DRAW_THRESHOLD));
                let x = if width.is_some() { from.x.midpoint(to.x) } else { from.x };
                Edit::AddPad { at: point(x, from.y), width, reach }
            }
            Grab::Tool(Tool::Boat) => Edit::PlaceBoat(to),
            Grab::Tool(Tool::Water) => Edit::Drag { handle: Handle::Body(Part::Water), to, reach },
            Grab::Tool(Tool::Wind) if self.has_moved => Edit::AddCurrent([from, to]),
            Grab::Tool(Tool::Wind) => Edit::AddCurrent(
                [CLICKED_CURRENT, -CLICKED_CURRENT].map(|corner| round(projection.place(at + corner))),
            ),
            Grab::Tool(Tool::Start) => Edit::PlaceStart { at: from, tip: to, reach },
            _ => return None,
        })
    }
}

impl Editor {
    pub(super) fn handle_map_input(&mut self, input: &Input, notices: &mut Notices, size: Vec2) {
        let mouse = input.mouse;
        let is_on_map = mouse.over.is_none() && !self.panel.is_busy();
        if mouse.wheel != 0.0 && is_on_map {
            let (factor, areas) = (WHEEL_ZOOM.powf(mouse.wheel.clamp(-3.0, 3.0).into()), Areas::of(size));
            self.viewport.zoom_by(factor, mouse.at, self.file.session.document.shown(), &areas);
        }
        // A slow frame may contain the end of one press and the whole of the next, so end the old one first.
        if mouse.clicked {
            self.release(mouse.released_at.unwrap_or(mouse.at), input, notices, size);
        }
        if mouse.clicked && is_on_map {
            self.press(mouse.pressed_at.unwrap_or(mouse.at), input, notices, size);
        }
        if !mouse.is_down {
            self.release(mouse.released_at.unwrap_or(mouse.at), input, notices, size);
        } else if mouse.moved || mouse.clicked {
            self.drag(mouse.at, input, size);
        }
        let Some(picture) = self.preview.picture.as_ref().filter(|_| is_on_map && self.gesture.is_none())
        else {
            return;
        };
        self.pointed = self.pick(self.geometry(&picture.placements, size), mouse.at);
        if let Some(Pick::Handle(Handle::Body(part))) = self.pointed.filter(|_| mouse.right_clicked) {
            self.pointed = None;
            self.apply_edit(&Edit::Remove(part), notices);
        }
    }

    fn press(&mut self, at: Vec2, input: &Input, notices: &mut Notices, size: Vec2) {
        let Some(picture) = &self.preview.picture else { return };
        let (placements, projection) = (Arc::clone(&picture.placements), self.viewport.projection(size));
        let mut base = self.config().clone();
        let grab = match (self.pick(self.geometry(&placements, size), at), self.tool) {
            _ if input.held(Button::Alternate) => Grab::Map,
            (Some(pick), Tool::Route) => {
                let deck = if let Part::Pad(index) = pick.part() { DeckId::Pad(index) } else { DeckId::Boat };
                return self.apply_edit(&Edit::AddStop(deck), notices);
            }
            (Some(pick), _) => Grab::Pick(pick),
            (None, Tool::Select | Tool::Route) => Grab::Map,
            (None, tool) => Grab::Tool(tool),
        };
        match grab {
            Grab::Pick(pick) => self.select(Some(pick.part())),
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
        if gesture.stroke.last() != Some(&place) {
            gesture.stroke.push(place);
        }
        let Some(edit) = gesture.edit(at, projection, snaps) else { return };
        let mut config = gesture.base.clone();
        match edit.apply(&mut config, &gesture.placements) {
            Ok(part) => {
                self.file.session.document.preview(config);
                self.select(part);
            }
            Err(refusal) => gesture.refusal = Some(refusal),
        }
    }

    fn release(&mut self, at: Vec2, input: &Input, notices: &mut Notices, size: Vec2) {
        self.drag(at, input, size);
        let Some(gesture) = self.gesture.take() else { return };
        let projection = self.viewport.projection(size);
        match gesture.grab {
            Grab::Map if !gesture.has_moved && self.tool == Tool::Select => self.select(None),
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
