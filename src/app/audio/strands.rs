//! The strands of filtered noise that make up each continuous sound. Each function takes a level from 0 to 1.

/// The present settings of one band of noise in a continuous sound.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    pub hertz: f32,
    pub q: f32,
    pub gain: f32,
    /// The number of clicks per second, or `None` for steady noise.
    pub sparks: Option<f32>,
    /// Random modulation: its rate in hertz, and the fractions by which it varies the gain and the pitch.
    pub sway: [f32; 3],
}

impl Strand {
    pub fn noise(hertz: f32, q: f32, gain: f32) -> Self {
        Self { hertz, q, gain, sparks: None, sway: [0.0; 3] }
    }

    pub fn sparks(per_second: f32, hertz: f32, q: f32, gain: f32) -> Self {
        Self { sparks: Some(per_second), ..Self::noise(hertz, q, gain) }
    }

    pub fn swaying(self, hertz: f32, gain: f32, pitch: f32) -> Self {
        Self { sway: [hertz, gain, pitch], ..self }
    }
}

/// A deep rumble, a mid-range roar that small speakers can play, and the crackle of shock waves.
pub(super) fn engine(throttle: f32) -> [Strand; 5] {
    // A low throttle is still clearly audible, and the top of the range mostly adds crackle.
    let loudness = throttle * 1.5 / (throttle + 0.5);
    [
        Strand::noise(46.0 + 18.0 * throttle, 1.6, 0.10 * loudness),
        Strand::noise(110.0 + 70.0 * throttle, 0.9, 0.085 * loudness).swaying(27.0, 0.45, 0.1),
        Strand::noise(260.0 + 340.0 * throttle, 0.7, 0.04 * loudness).swaying(43.0, 0.6, 0.15),
        Strand::sparks(40.0 + 110.0 * throttle, 330.0, 0.6, 0.2 * loudness),
        Strand::sparks(60.0 + 260.0 * throttle, 900.0 + 700.0 * throttle, 0.5, 0.26 * loudness * throttle)
            .swaying(13.0, 0.6, 0.25),
    ]
}

pub(super) fn thrusters(level: f32) -> [Strand; 2] {
    [
        Strand::noise(2400.0 + 1200.0 * level, 1.8, 0.036 * level).swaying(60.0, 0.2, 0.03),
        Strand::noise(850.0, 2.0, 0.018 * level),
    ]
}

pub(super) fn fire(level: f32) -> [Strand; 3] {
    [
        Strand::noise(130.0, 0.8, 0.045 * level).swaying(7.0, 0.6, 0.3),
        Strand::sparks(14.0, 900.0, 1.5, 0.2 * level).swaying(20.0, 0.2, 0.45),
        Strand::sparks(90.0, 3200.0, 0.8, 0.11 * level).swaying(4.0, 0.7, 0.3),
    ]
}

/// Buffeting, a rush, and a whistle that only a strong wind has.
pub(super) fn wind(level: f32) -> [Strand; 3] {
    [
        Strand::noise(90.0, 0.8, 0.025 * level).swaying(5.0, 0.6, 0.2),
        Strand::noise(260.0 + 340.0 * level, 1.6, 0.032 * level).swaying(0.7, 0.5, 0.3),
        Strand::noise(600.0 + 600.0 * level, 16.0, 0.009 * level * level).swaying(0.45, 0.9, 0.22),
    ]
}

pub(super) fn swell(level: f32) -> [Strand; 1] {
    [Strand::noise(170.0, 0.7, 0.022 * level).swaying(0.5, 0.4, 0.2)]
}

pub(super) fn rain(level: f32) -> [Strand; 3] {
    [
        Strand::noise(3400.0, 0.6, 0.02 * level).swaying(0.6, 0.25, 0.1),
        Strand::sparks(200.0 + 500.0 * level, 4200.0, 1.2, 0.09 * level),
        Strand::sparks(30.0 + 50.0 * level, 1600.0, 7.0, 0.05 * level).swaying(45.0, 0.0, 0.45),
    ]
}

/// The hum of a pump with its overtone, a fan, and now and then the tick of a valve.
pub(super) fn cabin(level: f32) -> [Strand; 4] {
    [
        Strand::noise(98.0, 30.0, 0.011 * level).swaying(0.3, 0.2, 0.005),
        Strand::noise(294.0, 40.0, 0.005 * level).swaying(0.2, 0.4, 0.004),
        Strand::noise(700.0, 0.9, 0.004 * level).swaying(0.25, 0.2, 0.05),
        Strand::sparks(1.2, 1900.0, 9.0, 0.02 * level),
    ]
}

/// A low breath, a hollow moan, and grit against the hull.
pub(super) fn dust(level: f32) -> [Strand; 3] {
    [
        Strand::noise(120.0, 1.0, 0.018 * level).swaying(0.9, 0.6, 0.2),
        Strand::noise(330.0 + 160.0 * level, 7.0, 0.012 * level).swaying(0.3, 0.8, 0.25),
        Strand::sparks(120.0 + 300.0 * level, 5200.0, 1.0, 0.03 * level).swaying(0.6, 0.9, 0.1),
    ]
}

/// The ice groans under Jupiter's tides, cracks far off, and tinkles.
pub(super) fn ice(level: f32) -> [Strand; 4] {
    [
        Strand::noise(75.0, 9.0, 0.012 * level).swaying(0.25, 0.9, 0.3),
        Strand::noise(210.0, 28.0, 0.008 * level).swaying(0.35, 1.0, 0.35),
        Strand::sparks(1.5, 420.0, 12.0, 0.05 * level).swaying(3.0, 0.0, 0.4),
        Strand::sparks(4.0, 3100.0, 90.0, 0.014 * level).swaying(0.8, 0.0, 0.3),
    ]
}

/// Two resonances of the cave, and drips.
pub(super) fn cave(level: f32) -> [Strand; 3] {
    [
        Strand::noise(73.0, 12.0, 0.012 * level).swaying(0.2, 0.5, 0.02),
        Strand::noise(220.0, 18.0, 0.006 * level).swaying(0.15, 0.8, 0.02),
        Strand::sparks(2.0, 1250.0, 45.0, 0.03 * level).swaying(1.5, 0.0, 0.35),
    ]
}

pub(super) fn current(level: f32) -> [Strand; 3] {
    [
        Strand::noise(140.0, 1.0, 0.028 * level).swaying(11.0, 0.5, 0.2),
        Strand::noise(450.0 + 550.0 * level, 1.4, 0.03 * level).swaying(3.0, 0.35, 0.2),
        Strand::noise(3600.0, 0.8, 0.012 * level * level).swaying(19.0, 0.3, 0.1),
    ]
}

/// A motor whose whine rises with its speed, over the rumble and the rattle of its gears.
pub(super) fn machinery(level: f32) -> [Strand; 4] {
    [
        Strand::noise(85.0, 2.0, 0.03 * level).swaying(9.0, 0.4, 0.05),
        Strand::noise(150.0 + 130.0 * level, 30.0, 0.022 * level),
        Strand::noise(450.0 + 390.0 * level, 40.0, 0.01 * level),
        Strand::noise(1500.0, 3.0, 0.006 * level).swaying(24.0, 0.9, 0.1),
    ]
}
