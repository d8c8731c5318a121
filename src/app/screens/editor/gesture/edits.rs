//! The edit that each kind of drag makes.

use super::{DRAW_THRESHOLD, Gesture, Grab, SNAP_DISTANCE, STROKE_TOLERANCE};
use crate::app::paint::Vec2;
use crate::app::screens::editor::Tool;
use crate::app::screens::editor::commands::TURN_STEP;
use crate::app::screens::editor::picking::Pick;
use crate::app::screens::editor::viewport::Projection;
use crate::config::PropKind;
use crate::editor::{Brush, Edit, Handle, Part, Switch, Transform};
use crate::geometry::{Point, distance, point};

/// The offset from a click to one corner of the current that the click adds, in points.
const CLICKED_CURRENT: Vec2 = Vec2::new(-30.0, 60.0);

impl Gesture {
    /// The edit that the gesture makes with the pointer at `at`.
    pub(super) fn edit(&self, at: Vec2, projection: Projection, snaps: bool) -> Option<Edit> {
        let round = |place: Point| place.map(|metres| projection.round(metres, snaps));
        let (place, reach) = (projection.place(at), projection.metres(SNAP_DISTANCE));
        let (from, to) = (round(self.from), round(if self.has_moved { place } else { self.from }));
        Some(match self.grab {
            Grab::Pick(Pick::GroundSide(_)) if self.has_moved => Edit::AddGroundPoint(to),
            Grab::Pick(_) | Grab::Selection | Grab::Way(_) if !self.has_moved => return None,
            Grab::Selection => Edit::Transform(self.parts.clone(), Transform::Move(round(place - self.from))),
            Grab::Pick(Pick::Turn) => {
                let middle = self.placements.bounds_of_all(&self.base, &self.parts)?.middle();
                let [before, after] = [self.from, place].map(|end| end - middle);
                let (degrees, step) = (
                    after.cross(before).atan2(after.dot(before)).to_degrees(),
                    if snaps { TURN_STEP } else { 1.0 },
                );
                Edit::Transform(self.parts.clone(), Transform::Rotate((degrees / step).round() * step))
            }
            Grab::Way(part) => {
                // A drag that is nearly level or upright is meant to be exactly so, and one back to the start means no motion.
                let way =
                    round(place - self.from).map(|metres| if metres.abs() < reach { 0.0 } else { metres });
                Edit::Drag {
                    handle: Handle::MotionEnd(part),
                    to: self.placements.of_part(&self.base, part)? + way,
                    reach,
                }
            }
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
            Grab::Tool(tool @ (Tool::Dig | Tool::Fill)) => Edit::Brush(Brush {
                stroke: self.stroke.clone(),
                radius: self.brush_radius,
                fills: tool == Tool::Fill,
            }),
            Grab::Tool(Tool::Gate) => {
                Edit::AddGate { at: from, radius: self.has_moved.then(|| distance(from, to)) }
            }
            Grab::Tool(Tool::Load) => Edit::AddLoad(to),
            Grab::Tool(Tool::Prop) => Edit::AddProp { kind: self.prop_kind, at: to, reach },
            Grab::Tool(Tool::Sign) => Edit::AddProp { kind: PropKind::Sign, at: to, reach },
            Grab::Tool(Tool::Door) => Edit::AddDoor([from, to]),
            _ => return None,
        })
    }
}

/// The edit that joins the two ends of a wire, each of which is a part or a place in the open. One must be a rock or a pad.
pub(super) fn wire_between(ends: [Switch; 2]) -> Result<Edit, &'static str> {
    let part = |end| if let Switch::Existing(part) = end { Some(part) } else { None };
    let is_rock = |end| part(end).and_then(Part::rock).is_some();
    let [from, to] = ends;
    let [switch, mover] =
        if is_rock(from) || !part(to).is_some_and(Part::can_move) { [to, from] } else { [from, to] };
    match part(mover).filter(|mover| mover.can_move()) {
        Some(mover) if !is_rock(switch) => Ok(Edit::Join { mover, switch }),
        _ => Err("Join a door to a gate, or to the open air where its switch should be."),
    }
}
