//! Why an edit cannot be made.

use crate::config::{Constants, MAX_ROCK_POINTS};

pub(super) const GONE: &str = "That is no longer there.";

pub(super) fn has_room(wanted: usize, most: usize, things: &str) -> Result<(), String> {
    if wanted <= most {
        Ok(())
    } else {
        Err(format!("A world has at most {most} {things}. Remove one first."))
    }
}

pub(super) fn has_room_for_points(config: &Constants, more: usize) -> Result<(), String> {
    let points: usize = config.rocks.iter().map(|rock| rock.points.len()).sum();
    has_room(points + more, MAX_ROCK_POINTS, "points in its rocks")
}
