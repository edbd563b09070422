//! Expressions over every primitive type. Constants are folded by the checker, and the rest is run.

use crate::dice::Dice;

const WHOLES: &str = "b s c i l cells[0] cells[i&1] 0 1 -1 2 7 31 33 64 255 0x80000000 2147483647 'a' '\\uffff' \
                      3L -1L 9223372036854775807L Long.MIN_VALUE (byte)100 (short)-7";
const FRACTIONS: &str = "f d 0.0 -0.0 0.1 0.5f -2.5 3.99 1e10 1e19f 1e308 4.9e-324 16777217f Double.NaN";
const ARITHMETIC: &str = "+ - * / %";
const BITWISE: &str = "+ - * / % << >> >>> & | ^";

/// A statement that shows an expression's type and value.
pub fn expression(dice: &mut Dice) -> String {
    let depth = 1 + dice.below(3);
    let value = match dice.below(6) {
        0 => truth(dice, depth),
        1 => format!(r#"{} + {} + "|" + {} + {}"#, small(dice), small(dice), small(dice), truth(dice, 1)),
        2 | 3 => number(dice, depth),
        _ => whole(dice, depth),
    };
    format!("show({value});")
}

/// A value that prints as text anywhere, as half of a surrogate pair would not.
fn small(dice: &mut Dice) -> &'static str {
    dice.pick("b s i l 'a' 1 2L 0.5 1.5f boxedInt boxedChar")
}

fn whole(dice: &mut Dice, depth: usize) -> String {
    let Some(depth) = depth.checked_sub(1) else { return dice.pick(WHOLES).to_owned() };
    let target = dice.pick("b s c i l cells[1]");
    match dice.below(10) {
        0 => format!("{}({})", dice.pick("- ~ +"), whole(dice, depth)),
        1 => format!("({}) ({})", dice.pick("byte short char int long"), number(dice, depth)),
        2 => format!("({} ? {} : {})", truth(dice, depth), whole(dice, depth), whole(dice, depth)),
        3 => format!("({target} {}= {})", dice.pick(BITWISE), whole(dice, depth)),
        4 => format!("({target} {}= {})", dice.pick(ARITHMETIC), number(dice, depth)),
        5 => format!("({})", dice.pick("#++ #-- ++# --#").replace('#', target)),
        6 => format!(
            "({} {} {})",
            dice.pick("boxedInt boxedLong boxedChar"),
            dice.pick(BITWISE),
            whole(dice, depth)
        ),
        _ => chain(dice, BITWISE, |dice| whole(dice, depth)),
    }
}

fn number(dice: &mut Dice, depth: usize) -> String {
    let Some(depth) = depth.checked_sub(1) else { return dice.pick(FRACTIONS).to_owned() };
    match dice.below(9) {
        0 | 1 => whole(dice, depth),
        2 => format!("({}) -({})", dice.pick("float double"), number(dice, depth)),
        3 => format!(
            "({} ? {} : {})",
            truth(dice, depth),
            dice.pick("boxedInt boxedDouble i"),
            number(dice, depth)
        ),
        4 => format!("({} = {})", dice.pick("f d"), whole(dice, depth)),
        5 => format!("Math.{}({}, {})", dice.pick("min max"), number(dice, depth), whole(dice, depth)),
        6 => format!("Math.{}({})", dice.pick("abs round floor ceil sqrt"), number(dice, depth)),
        _ => chain(dice, ARITHMETIC, |dice| number(dice, depth)),
    }
}

fn truth(dice: &mut Dice, depth: usize) -> String {
    let Some(depth) = depth.checked_sub(1) else { return dice.pick("z !z true false").to_owned() };
    match dice.below(5) {
        0 => format!("(z ^= {})", truth(dice, depth)),
        1 => chain(dice, "&& || & | ^ == !=", |dice| truth(dice, depth)),
        2 => format!("!({} {} {})", whole(dice, depth), dice.pick("< <= > >= == !="), whole(dice, depth)),
        _ => format!("({} {} {})", number(dice, depth), dice.pick("< <= > >= == !="), number(dice, depth)),
    }
}

/// Two to four operands with no brackets between them, so that precedence decides.
fn chain(dice: &mut Dice, operators: &str, operand: impl Fn(&mut Dice) -> String) -> String {
    let first = operand(dice);
    let rest: String =
        (0..=dice.below(3)).map(|_| format!(" {} {}", dice.pick(operators), operand(dice))).collect();
    format!("({first}{rest})")
}
