//! The functions in which `libm` has moved on from fdlibm, whose results `StrictMath` is defined by.
//! Each follows fdlibm's formula for ordinary values, and leaves the others to `libm`.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG10_E};

/// Unlike C, Java does not take one to any power to be one.
pub fn pow(base: f64, power: f64) -> f64 {
    if base.abs() == 1.0 && !power.is_finite() { f64::NAN } else { libm::pow(base, power) }
}

pub fn log10(value: f64) -> f64 {
    const LOG10_2_HIGH: f64 = 0.301_029_995_663_611_77;
    const LOG10_2_LOW: f64 = 3.694_239_077_158_931e-13;
    if !value.is_finite() || value <= 0.0 {
        return libm::log10(value);
    }
    let twos = libm::ilogb(value) + i32::from(value < 1.0);
    let rest = f64::from(twos) * LOG10_2_LOW + LOG10_E * libm::log(libm::scalbn(value, -twos));
    rest + f64::from(twos) * LOG10_2_HIGH
}

/// Next to the vertical, on its left, fdlibm lands one bit past the right angle.
pub fn atan2(y: f64, x: f64) -> f64 {
    let is_steep = x < 0.0 && y.is_finite() && libm::ilogb(y / x) > 60;
    if is_steep { FRAC_PI_2.next_up().copysign(y) } else { libm::atan2(y, x) }
}

pub fn cosh(value: f64) -> f64 {
    if value.abs() < LN_2 / 2.0 {
        let growth = libm::expm1(value.abs());
        1.0 + growth * growth / (2.0 * (1.0 + growth))
    } else if value.abs() < 700.0 {
        let power = libm::exp(value.abs());
        0.5 * power + 0.5 / power
    } else {
        libm::cosh(value)
    }
}

pub fn tanh(value: f64) -> f64 {
    let magnitude = if value.abs() < 1.0 {
        let decay = libm::expm1(-2.0 * value.abs());
        -decay / (decay + 2.0)
    } else {
        1.0 - 2.0 / (libm::expm1(2.0 * value.abs()) + 2.0)
    };
    magnitude.copysign(value)
}

/// Splits the longer side so that the largest product is exact.
pub fn hypot(a: f64, b: f64) -> f64 {
    if ![a, b].iter().all(|side| (1e-150..1e150).contains(&side.abs())) {
        return libm::hypot(a, b);
    }
    let (long, short) = (a.abs().max(b.abs()), a.abs().min(b.abs()));
    let gap = long - short;
    if gap > short {
        let top = upper_word(long);
        return libm::sqrt(top * top + (short * short + (long - top) * (long + top)));
    }
    let (top, short_top) = (upper_word(2.0 * long), upper_word(short));
    libm::sqrt(top * short_top + (gap * gap + (top * (short - short_top) + (2.0 * long - top) * short)))
}

/// Kahan's method: a guess from the bits, a rational step to 23 bits, and one of Newton's.
pub fn cbrt(value: f64) -> f64 {
    const GUESS_BIAS: u64 = 715_094_163;
    if !value.is_normal() {
        return libm::cbrt(value);
    }
    let cube = value.abs();
    let guess = f64::from_bits(((cube.to_bits() >> 32) / 3 + GUESS_BIAS) << 32);
    let ratio = 19.0 / 35.0 + guess * guess / cube * guess;
    let better = guess * (5.0 / 14.0 + 45.0 / 28.0 / (ratio + 99.0 / 70.0 - 864.0 / 1225.0 / ratio));
    let above = f64::from_bits(upper_word(better).to_bits() + (1 << 32));
    let below = cube / (above * above);
    (above + above * ((below - above) / (2.0 * above + below))).copysign(value)
}

fn upper_word(value: f64) -> f64 {
    f64::from_bits(value.to_bits() >> 32 << 32)
}
