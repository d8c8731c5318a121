//! The rocket's collision shape: a trapezoid that is widest at the feet.

use super::rocket::Rocket;
use crate::config::RocketConfig;
use crate::geometry::{BoundingBox, Point, Span};
use crate::physics::{greater, lerp, lesser};

/// The top's width, as a fraction of the width across the feet.
pub(crate) const TOP_FRACTION: f64 = 1.0 / 3.0;

/// The corners of an upright rocket, relative to its centre: left foot, right foot, top right, top left.
#[inline]
pub(crate) fn upright_corners(size: &RocketConfig) -> [Point; 4] {
    let (foot, top, half) = (size.width / 2.0, size.width * TOP_FRACTION / 2.0, size.height / 2.0);
    [[-foot, -half], [foot, -half], [top, half], [-top, half]].map(|[x, y]| Point { x, y })
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    /// The corners in world coordinates, in the order of [`upright_corners`].
    pub corners: [Point; 4],
}

impl Outline {
    pub fn of(rocket: &Rocket, size: &RocketConfig) -> Self {
        let (sin, cos) = rocket.axis();
        let place = |Point { x: across, y: along }| Point {
            x: rocket.x + across * cos + along * sin,
            y: rocket.y - across * sin + along * cos,
        };
        Self { corners: upright_corners(size).map(place) }
    }

    pub fn feet(&self) -> [Point; 2] {
        [self.corners[0], self.corners[1]]
    }

    /// The span from the leftmost corner to the rightmost.
    pub fn span(&self) -> Span {
        let [a, b, c, d] = self.corners.map(|corner| corner.x);
        Span { left: lesser(lesser(a, b), lesser(c, d)), right: greater(greater(a, b), greater(c, d)) }
    }

    pub fn bottom(&self) -> f64 {
        let [a, b, c, d] = self.corners.map(|corner| corner.y);
        lesser(lesser(a, b), lesser(c, d))
    }

    pub fn top(&self) -> f64 {
        let [a, b, c, d] = self.corners.map(|corner| corner.y);
        greater(greater(a, b), greater(c, d))
    }

    pub fn bounds(&self) -> BoundingBox {
        BoundingBox { span: self.span(), bottom: self.bottom(), top: self.top() }
    }

    /// The outline's lowest point over a column, or infinity if no part of it is over that column.
    pub fn underside(&self, column: usize) -> f64 {
        self.lowest_over(Span { left: column as f64, right: column as f64 + 1.0 })
    }

    /// The outline's highest point over a column, or minus infinity if no part of it is over that column.
    pub fn topside(&self, column: usize) -> f64 {
        -Self { corners: self.corners.map(|Point { x, y }| Point { x, y: -y }) }.underside(column)
    }

    /// The outline's lowest point over a span, or infinity if no part of it is over that span.
    pub fn lowest_over(&self, Span { left, right }: Span) -> f64 {
        let mut lowest = f64::INFINITY;
        // An edge is straight, so it is lowest at a corner or where it crosses an end of the span.
        for (index, from) in self.corners.into_iter().enumerate() {
            let to = self.corners[(index + 1) % 4];
            if (left..=right).contains(&from.x) {
                lowest = lesser(lowest, from.y);
            }
            for side in [left, right] {
                if (from.x < side) != (to.x < side) {
                    lowest = lesser(lowest, lerp(from.y, to.y, (side - from.x) / (to.x - from.x)));
                }
            }
        }
        lowest
    }
}
