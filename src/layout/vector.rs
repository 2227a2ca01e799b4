//! Sums with spots, and with the ways between them.

use super::geometry::Spot;

/// How far an ellipse with these radii reaches from its centre in a direction.
pub fn reach(radii: Spot, way: Spot) -> f64 {
    let scaled = length((way.0 / radii.0, way.1 / radii.1));
    if scaled > 0.0 { length(way) / scaled } else { radii.1 }
}

/// The way from one spot to another.
pub fn between(from: Spot, to: Spot) -> Spot {
    (to.0 - from.0, to.1 - from.1)
}

/// A spot, moved so many times a way.
pub fn moved(spot: Spot, way: Spot, times: f64) -> Spot {
    (spot.0 + way.0 * times, spot.1 + way.1 * times)
}

/// The length of a way.
pub fn length(way: Spot) -> f64 {
    (way.0 * way.0 + way.1 * way.1).sqrt()
}

/// The way of this length at this angle, clockwise from the right.
pub fn polar(radius: f64, angle: f64) -> Spot {
    (radius * angle.cos(), radius * angle.sin())
}
