//! Prints `double` and `float` values as JDK 17 does.
//!
//! JDK 17 does not always print the shortest digits that identify a value: `2e23` comes out as
//! `1.9999999999999998E23`. It follows Steele and White's free-format method, with the departures
//! that are noted below.

use num_bigint::BigUint;
use std::cmp::Ordering;
use std::ops::Range;

/// The powers of ten that are written without an exponent.
const PLAIN_POWERS: Range<i32> = -3..7;

/// What `Double.toString` gives.
pub fn double_to_string(value: f64) -> String {
    // Digits this few leave no choice, so Rust's faster printing agrees with the JDK's.
    if (1e-3..1e7).contains(&value.abs()) {
        let shortest = format!("{value:?}");
        if shortest.len() <= f64::DIGITS as usize + 1 {
            return shortest;
        }
    }
    print(value, f64::MANTISSA_DIGITS as i32, f64::MIN_EXP - f64::MANTISSA_DIGITS as i32)
}

/// What `Float.toString` gives.
pub fn float_to_string(value: f32) -> String {
    print(value.into(), f32::MANTISSA_DIGITS as i32, f32::MIN_EXP - f32::MANTISSA_DIGITS as i32)
}

fn print(value: f64, precision: i32, least_exponent: i32) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_infinite() {
        return format!("{sign}Infinity");
    }
    if value == 0.0 {
        return format!("{sign}0.0");
    }
    let binary = Binary::new(value, precision, least_exponent);
    let decimal = binary.as_whole_number().unwrap_or_else(|| binary.in_free_format());
    format!("{sign}{}", decimal.layout())
}

/// The positive number `significand * 2^exponent`, whose next neighbour is `2^exponent` away.
struct Binary {
    significand: u64,
    exponent: i32,
}

impl Binary {
    fn new(value: f64, precision: i32, least_exponent: i32) -> Self {
        let fraction = value.to_bits() & ((1 << 52) - 1);
        let biased = (value.abs().to_bits() >> 52) as i32;
        let wide = match biased {
            0 => Self { significand: fraction, exponent: -1074 },
            _ => Self { significand: fraction | 1 << 52, exponent: biased - 1075 },
        };
        let exponent = least_exponent.max(wide.log2() + 1 - precision);
        Self { significand: wide.significand >> (exponent - wide.exponent), exponent }
    }

    fn log2(&self) -> i32 {
        self.significand.ilog2() as i32 + self.exponent
    }

    /// A whole number that fits in a `long` keeps every digit that is worth more than a fortieth
    /// of the gap to its neighbour, needed or not.
    fn as_whole_number(&self) -> Option<Decimal> {
        if self.log2() > 62 || self.exponent + (self.significand.trailing_zeros() as i32) < 0 {
            return None;
        }
        if self.exponent < 0 {
            return Some(Decimal { digits: self.significand >> -self.exponent, scale: 0 });
        }
        let dropped = ((1u64 << self.exponent) / 4).checked_ilog10().unwrap_or(0);
        let unit = 10u64.pow(dropped);
        let digits = ((self.significand << self.exponent) + unit / 2) / unit;
        Some(Decimal { digits, scale: dropped as i32 })
    }

    /// David Gay's guess at the first digit's power of ten, from the tangent to the logarithm at 1.5.
    /// It is right, or one too large.
    fn guess_power(&self) -> i32 {
        let fraction = self.significand as f64 / (1u64 << self.significand.ilog2()) as f64;
        let twos = f64::from(self.log2()) * std::f64::consts::LOG10_2;
        ((fraction - 1.5) * 0.289_529_654 + 0.176_091_259 + twos).floor() as i32
    }

    /// Takes digits until they, or they with the last one raised, are close enough to the value.
    fn in_free_format(&self) -> Decimal {
        let mut power = self.guess_power();
        let mut rest = Remainder::new(self, power);
        let mut digits = rest.take_digit();
        let mut may_stop = rest.may_round_down() || rest.may_round_up();
        let mut scale = power;
        if digits == 0 && !rest.may_round_up() {
            power -= 1;
        }
        // With an exponent a second digit is always worked out: 4.9E-324, not 5.0E-324.
        may_stop &= (PLAIN_POWERS.start..=PLAIN_POWERS.end).contains(&power);
        while !may_stop {
            digits = digits * 10 + rest.take_digit();
            scale -= 1;
            may_stop = rest.may_round_down() || rest.may_round_up();
        }
        let is_raised = rest.may_round_up() && (!rest.may_round_down() || rest.is_nearer_above(digits));
        Decimal { digits: digits + u64::from(is_raised), scale }
    }
}

/// What the digits taken so far leave out, as a fraction of the last digit's `unit`.
struct Remainder {
    amount: BigUint,
    unit: BigUint,
    /// How far the digits may be from the value.
    tolerance: BigUint,
    /// The width of the signed integers in which the JDK works on this value, if they are wide enough.
    word_bits: Option<u64>,
}

impl Remainder {
    fn new(binary: &Binary, power: i32) -> Self {
        // Below a power of two the neighbour is twice as near, and the JDK takes that for both sides.
        let tolerance_twos = binary.exponent - if binary.significand.is_power_of_two() { 2 } else { 1 };
        let unit_power = power + 1;
        let twos = |count: i32| (count - tolerance_twos.min(power)) as u32;
        let fives = |count: i32| BigUint::from(5u8).pow(count.max(0) as u32);
        let amount = (fives(-unit_power) * binary.significand) << twos(binary.exponent);
        let unit = fives(unit_power) << twos(unit_power);
        let tolerance = fives(-unit_power) << twos(tolerance_twos);
        let word_bits = [32, 64].into_iter().find(|&bits| unit.bits() < bits);
        Self { amount, unit, tolerance, word_bits }
    }

    fn take_digit(&mut self) -> u64 {
        self.amount *= 10u8;
        self.tolerance *= 10u8;
        let mut digit = 0;
        while self.amount >= self.unit {
            self.amount -= &self.unit;
            digit += 1;
        }
        digit
    }

    fn may_round_down(&self) -> bool {
        self.amount < self.tolerance
    }

    fn may_round_up(&self) -> bool {
        let reach = &self.amount + &self.tolerance;
        match self.word_bits {
            // A sum that overflows the word turns negative there, so 2^83 as a float ends in 5, not 6.
            Some(bits) => reach > self.unit && (reach.bits() < bits || self.tolerance.bits() >= bits),
            None => reach >= self.unit,
        }
    }

    fn is_nearer_above(&self, digits: u64) -> bool {
        match (&self.amount * 2u8).cmp(&self.unit) {
            Ordering::Equal => digits % 2 == 1,
            order => order == Ordering::Greater,
        }
    }
}

/// The positive number `digits * 10^scale`.
struct Decimal {
    digits: u64,
    scale: i32,
}

impl Decimal {
    fn layout(&self) -> String {
        let padded = self.digits.to_string();
        let power = self.scale + padded.len() as i32 - 1;
        let digits = padded.trim_end_matches('0');
        if !PLAIN_POWERS.contains(&power) {
            format!("{}E{power}", with_point(digits, 1))
        } else if power < 0 {
            format!("0.{}{digits}", "0".repeat((-power - 1) as usize))
        } else {
            with_point(digits, power as usize + 1)
        }
    }
}

fn with_point(digits: &str, whole_digits: usize) -> String {
    match digits.split_at_checked(whole_digits) {
        Some((whole, fraction)) if !fraction.is_empty() => format!("{whole}.{fraction}"),
        _ => format!("{digits:0<whole_digits$}.0"),
    }
}
