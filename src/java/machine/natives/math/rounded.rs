//! `Math`'s elementary functions, rounded to the nearest `double`.
//!
//! The JDK's nearly always are, while `libm` is a bit off in up to a tenth of its results, which shows
//! when a program prints `Math.pow(1.05, n)`. So `libm` answers for the special and extreme values, and
//! the others are worked out again at about one and a half times the precision.

use std::f64::consts;
use std::ops::{Add, Div, Mul, Neg, Range};

/// Magnitudes at which no step of `Wide` arithmetic overflows or loses its low part.
const ORDINARY: Range<f64> = 1e-280..1e280;
/// Angles that `HALF_PI` is precise enough to reduce.
const ANGLES: Range<f64> = 1e-8..1e9;

const LN_2: Wide = Wide { high: consts::LN_2, low: 2.319_046_813_846_299_6e-17 };
const LN_10: Wide = Wide { high: consts::LN_10, low: -2.170_756_223_382_249_4e-16 };
const HALF_PI: [f64; 3] = [consts::FRAC_PI_2, 6.123_233_995_736_766e-17, -1.497_384_904_859_169_8e-33];

pub fn exp(power: f64) -> f64 {
    let rough = libm::exp(power);
    if ORDINARY.contains(&rough) { Wide::from(power).exp().high } else { rough }
}

pub fn log(value: f64) -> f64 {
    if ORDINARY.contains(&value) { wide_log(value).high } else { libm::log(value) }
}

pub fn log10(value: f64) -> f64 {
    if ORDINARY.contains(&value) { (wide_log(value) / LN_10).high } else { libm::log10(value) }
}

pub fn pow(base: f64, power: f64) -> f64 {
    if power == 2.0 {
        return base * base;
    }
    let rough = super::strict::pow(base, power);
    if ![rough, base, power].iter().all(|value| ORDINARY.contains(&value.abs())) {
        return rough;
    }
    let magnitude = match power as u8 {
        whole if f64::from(whole) == power => Wide::from(base.abs()).raised(whole),
        _ => (wide_log(base.abs()) * Wide::from(power)).exp(),
    };
    magnitude.high.copysign(rough)
}

pub fn sin(angle: f64) -> f64 {
    if ANGLES.contains(&angle.abs()) { sine(angle, 0).high } else { libm::sin(angle) }
}

pub fn cos(angle: f64) -> f64 {
    if ANGLES.contains(&angle.abs()) { sine(angle, 1).high } else { libm::cos(angle) }
}

pub fn tan(angle: f64) -> f64 {
    if ANGLES.contains(&angle.abs()) { (sine(angle, 0) / sine(angle, 1)).high } else { libm::tan(angle) }
}

/// One step of Newton's method from `libm`'s answer.
fn wide_log(value: f64) -> Wide {
    let rough = libm::log(value);
    Wide::from(rough) + (Wide::from(-rough).exp() * Wide::from(value) + Wide::from(-1.0))
}

/// The sine of the angle that is some quarter turns further on.
fn sine(angle: f64, further: i64) -> Wide {
    let quarters = libm::round(angle * consts::FRAC_2_PI);
    let rest = HALF_PI.iter().fold(Wide::from(angle), |rest, &part| rest + Wide::product(-quarters, part));
    let quadrant = (quarters as i64 + further).rem_euclid(4);
    let square = -(rest * rest);
    let value = if quadrant % 2 == 0 { square.series(21, 2) * rest } else { square.series(22, 2) };
    if quadrant < 2 { value } else { -value }
}

/// The exact sum of two `f64`s, of which `high` is the nearest to that sum.
#[derive(Clone, Copy)]
struct Wide {
    high: f64,
    low: f64,
}

impl Wide {
    /// Knuth's exact sum.
    fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    /// Dekker's exact product, since WebAssembly has no fused multiplication.
    fn product(a: f64, b: f64) -> Self {
        let halves = |value: f64| {
            let scaled = value * f64::from((1 << 27) + 1);
            let top = scaled - (scaled - value);
            (top, value - top)
        };
        let ((a_top, a_rest), (b_top, b_rest)) = (halves(a), halves(b));
        let high = a * b;
        Self { high, low: (a_top * b_top - high) + a_top * b_rest + a_rest * b_top + a_rest * b_rest }
    }

    fn raised(self, power: u8) -> Self {
        if power <= 1 {
            return if power == 0 { Self::from(1.0) } else { self };
        }
        let root = self.raised(power / 2);
        if power.is_multiple_of(2) { root * root } else { root * root * self }
    }

    fn exp(self) -> Self {
        let twos = libm::round(self.high * consts::LOG2_E);
        let fraction = (self + LN_2 * Self::from(-twos)).series(18, 1);
        let scale = libm::scalbn(1.0, twos as i32);
        Self { high: fraction.high * scale, low: fraction.low * scale }
    }

    /// The sum of rising powers over every `step`-th factorial up to `last`, which is at most 22 so
    /// that the coefficients are exact. The late terms are too small to need a low part.
    fn series(self, last: u8, step: u8) -> Self {
        let mut coefficient = 1.0;
        let mut total = Self::from(1.0);
        for term in (step..=last).rev().step_by(step.into()) {
            coefficient *= (0..step).map(|below| f64::from(term - below)).product::<f64>();
            total = match term {
                8.. => Self::from(total.high * self.high + coefficient),
                _ => total * self + Self::from(coefficient),
            };
        }
        total / Self::from(coefficient)
    }
}

impl From<f64> for Wide {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let highs = Self::sum(self.high, other.high);
        Self::sum(highs.high, highs.low + self.low + other.low)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let highs = Self::product(self.high, other.high);
        Self::sum(highs.high, highs.low + (self.high * other.low + self.low * other.high))
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let rough = self.high / other.high;
        Self::sum(rough, (self + other * Self::from(-rough)).high / other.high)
    }
}
