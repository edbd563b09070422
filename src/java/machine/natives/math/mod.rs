//! `Math` and `StrictMath`. Nothing here asks the platform, so every machine gives the same bits.

mod rounded;
mod strict;

use super::{Call, Native, Outcome, give};

const STEPS_PER_FUNCTION: usize = 100;

pub fn find(signature: &str) -> Option<Native> {
    match signature.split_once('.')? {
        ("Math", method) => find_exact(method).or_else(|| find_function(method)),
        ("StrictMath", method) => find_strict(method),
        _ => None,
    }
}

fn find_exact(method: &str) -> Option<Native> {
    Some(match method {
        "sqrt(double)" => |call| give(call.get::<f64>(0).sqrt()),
        "floor(double)" => |call| give(call.get::<f64>(0).floor()),
        "ceil(double)" => |call| give(call.get::<f64>(0).ceil()),
        "rint(double)" => |call| give(call.get::<f64>(0).round_ties_even()),
        "abs(double)" => |call| give(call.get::<f64>(0).abs()),
        "abs(float)" => |call| give(call.get::<f32>(0).abs()),
        "max(double, double)" => |call| give(libm::fmaximum(call.get(0), call.get(1))),
        "max(float, float)" => |call| give(libm::fmaximumf(call.get(0), call.get(1))),
        "min(double, double)" => |call| give(libm::fminimum(call.get(0), call.get(1))),
        "min(float, float)" => |call| give(libm::fminimumf(call.get(0), call.get(1))),
        "copySign(double, double)" => |call| give(call.get::<f64>(0).copysign(call.get(1))),
        "copySign(float, float)" => |call| give(call.get::<f32>(0).copysign(call.get(1))),
        "nextUp(double)" => |call| give(call.get::<f64>(0).next_up()),
        "nextUp(float)" => |call| give(call.get::<f32>(0).next_up()),
        "scalb(double, int)" => |call| give(libm::scalbn(call.get(0), call.int(1))),
        "scalb(float, int)" => |call| give(libm::scalbnf(call.get(0), call.int(1))),
        "fma(double, double, double)" => |call| give(libm::fma(call.get(0), call.get(1), call.get(2))),
        "fma(float, float, float)" => |call| give(libm::fmaf(call.get(0), call.get(1), call.get(2))),
        "multiplyHigh(long, long)" => {
            |call| give(((i128::from(call.get::<i64>(0)) * i128::from(call.get::<i64>(1))) >> 64) as i64)
        }
        _ => return None,
    })
}

fn find_function(method: &str) -> Option<Native> {
    Some(match method {
        "sin(double)" => |call| unary(call, rounded::sin),
        "cos(double)" => |call| unary(call, rounded::cos),
        "tan(double)" => |call| unary(call, rounded::tan),
        "exp(double)" => |call| unary(call, rounded::exp),
        "log(double)" => |call| unary(call, rounded::log),
        "log10(double)" => |call| unary(call, rounded::log10),
        "pow(double, double)" => |call| binary(call, rounded::pow),
        "asin(double)" => |call| unary(call, libm::asin),
        "acos(double)" => |call| unary(call, libm::acos),
        "atan(double)" => |call| unary(call, libm::atan),
        "sinh(double)" => |call| unary(call, libm::sinh),
        "cosh(double)" => |call| unary(call, strict::cosh),
        "tanh(double)" => |call| unary(call, strict::tanh),
        "expm1(double)" => |call| unary(call, libm::expm1),
        "log1p(double)" => |call| unary(call, libm::log1p),
        "cbrt(double)" => |call| unary(call, strict::cbrt),
        "atan2(double, double)" => |call| binary(call, strict::atan2),
        "hypot(double, double)" => |call| binary(call, strict::hypot),
        "IEEEremainder(double, double)" => |call| binary(call, libm::remainder),
        _ => return None,
    })
}

fn find_strict(method: &str) -> Option<Native> {
    Some(match method {
        "sin(double)" => |call| unary(call, libm::sin),
        "cos(double)" => |call| unary(call, libm::cos),
        "tan(double)" => |call| unary(call, libm::tan),
        "exp(double)" => |call| unary(call, libm::exp),
        "log(double)" => |call| unary(call, libm::log),
        "log10(double)" => |call| unary(call, strict::log10),
        "pow(double, double)" => |call| binary(call, strict::pow),
        _ => return None,
    })
}

fn unary(call: &mut Call, function: fn(f64) -> f64) -> Outcome {
    call.charge(STEPS_PER_FUNCTION);
    give(function(call.get(0)))
}

fn binary(call: &mut Call, function: fn(f64, f64) -> f64) -> Outcome {
    call.charge(STEPS_PER_FUNCTION);
    give(function(call.get(0), call.get(1)))
}
