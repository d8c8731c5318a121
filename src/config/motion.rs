//! How a rock or a pad moves.

use std::f64::consts::{PI, TAU};

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, distance};

/// The motion of a rock or a pad. Its times are those of the landing phase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Motion {
    /// It swings between where it is drawn and an offset from there, for ever.
    ToAndFro {
        /// The offset at the far end of the swing, in metres.
        by: [f64; 2],
        /// The time to go there and back, in seconds.
        period: f64,
        /// How far through a period it is at the start, as a fraction.
        phase: f64,
    },
    /// It moves once and then stays, as a door does.
    Once {
        /// The offset at which it stops, in metres.
        by: [f64; 2],
        /// How long the move takes, in seconds.
        time: f64,
        /// The gate, deck or load that sets it off. With none, it sets off at once.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        after: Option<String>,
    },
    /// It turns steadily. Only a rock can.
    Spin {
        /// The rate of turning clockwise, in degrees per second.
        spin: f64,
        /// The point that it turns about, in metres.
        about: [f64; 2],
    },
}

impl Motion {
    /// The name of whatever sets this motion off, if it waits for something.
    pub(crate) fn trigger(&self) -> Option<&str> {
        if let Self::Once { after, .. } = self { after.as_deref() } else { None }
    }

    /// The offset at the far end of the way, unless the motion is a turn.
    pub(crate) fn slide(&self) -> Option<Point> {
        match *self {
            Self::ToAndFro { by, .. } | Self::Once { by, .. } => Some(by.into()),
            Self::Spin { .. } => None,
        }
    }

    /// The greatest speed that any of these points ever has, in m/s.
    pub(crate) fn top_speed(&self, points: impl Iterator<Item = Point>) -> f64 {
        match *self {
            Self::ToAndFro { by, period, .. } => PI * Point::from(by).length() / period,
            Self::Once { by, time, .. } => PI * Point::from(by).length() / (2.0 * time),
            Self::Spin { spin, about } => {
                TAU * spin.abs() / 360.0 * points.map(|at| distance(at, about.into())).fold(0.0, f64::max)
            }
        }
    }
}
