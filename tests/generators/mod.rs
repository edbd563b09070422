//! Seeded makers of Java statements, each of which prints one line.

mod expressions;

pub use expressions::expression;

use crate::dice::Dice;

/// A method holds at most 64 KB of the JDK's bytecode.
const STATEMENTS_PER_METHOD: usize = 25;

const START: &str = r#"import java.util.*;

class Main {
    record Point(int x, int y) {}

    static byte b = -128; static short s = 1234; static char c = 'x'; static int i = 7; static long l = 1L << 40;
    static float f = 0.1f; static double d = -2.5; static boolean z = true; static int[] cells = {3, -4};
    static Integer boxedInt = 1000; static Long boxedLong = -3L; static Character boxedChar = 'A';
    static Double boxedDouble = 0.25;
    static final Locale BRAZIL = new Locale("pt", "BR");

    static void show(char value) { System.out.println("char " + (int) value); }
    static void show(byte value) { System.out.println("byte " + value); }
    static void show(short value) { System.out.println("short " + value); }
    static void show(int value) { System.out.println("int " + value); }
    static void show(long value) { System.out.println("long " + value); }
    static void show(float value) { System.out.println("float " + Float.floatToIntBits(value)); }
    static void show(double value) { System.out.println("double " + Double.doubleToLongBits(value)); }
    static void show(Object value) { System.out.println("[" + value + "]"); }
"#;

/// A program that runs some statements in order, and prints the exception of any that throws.
pub fn program(statements: &[String]) -> String {
    let (mut methods, mut calls) = (String::new(), String::new());
    for (number, part) in statements.chunks(STATEMENTS_PER_METHOD).enumerate() {
        let guarded =
            |statement| format!("try {{ {statement} }} catch (RuntimeException e) {{ show(e); }}\n");
        methods +=
            &format!("static void part{number}() {{\n{}}}\n", part.iter().map(guarded).collect::<String>());
        calls += &format!("part{number}();\n");
    }
    format!("{START}{methods}public static void main(String[] args) {{\n{calls}}}\n}}\n")
}

/// Mostly a sound format, and now and then a flag or a value that does not suit its conversion.
pub fn printf(dice: &mut Dice) -> String {
    let conversion = dice.pick("d d d x X o f f f f e E g G s s S b c");
    let kind = if dice.below(12) == 0 { dice.pick("d f s c") } else { conversion };
    let (flags, value) = match kind {
        "d" => ("+,(0- ", whole(dice)),
        "x" | "X" | "o" => ("#0-", whole(dice)),
        "c" => ("-", dice.pick("'a' 'ç' 65 null").to_owned()),
        "s" | "S" | "b" => ("-", dice.pick(r#""ação" "" "Fliperama" null true 1.5 List.of(1,2)"#).to_owned()),
        _ => ("+,(0- #", fraction(dice)),
    };
    let flags: String = flags.chars().filter(|_| dice.below(5) == 0).collect();
    let width = if dice.below(4) > 0 { (1 + dice.below(18)).to_string() } else { String::new() };
    let has_precision = "feEgGsSb".contains(conversion) && dice.below(4) > 0;
    let precision =
        if has_precision { format!(".{}", dice.pick("0 1 2 2 2 3 5 10 20")) } else { String::new() };
    let locale = dice.pick("Locale.US BRAZIL");
    format!(r#"show(String.format({locale}, "%{flags}{width}{precision}{conversion}", (Object) ({value})));"#)
}

pub fn number(dice: &mut Dice) -> String {
    let value = match dice.below(8) {
        0 => format!("Double.longBitsToDouble(0x{:08x}{:08x}L)", dice.bits(), dice.bits()),
        1 => format!("Float.intBitsToFloat(0x{:x})", dice.bits()),
        2 => format!("(float) ({})", fraction(dice)),
        3 => format!("Long.toString({}, {})", whole(dice), 2 + dice.below(35)),
        4 => format!(
            r#"Double.parseDouble("{}.{}e{}")"#,
            dice.bits(),
            dice.bits(),
            dice.pick("-320 -9 0 15 299")
        ),
        5 => {
            let pattern = dice.pick("0.00 #.## #,##0.0 000 0.0% 0.###E0");
            format!(r#"new java.text.DecimalFormat("{pattern}").format({})"#, fraction(dice))
        }
        _ => fraction(dice),
    };
    format!(r#"show("" + ({value}));"#)
}

/// Fills a hash table and empties a part of it, through its resizes and with keys that collide.
pub fn hash_order(dice: &mut Dice) -> String {
    let (kind, start) = (dice.below(7), dice.pick("   0 3 20 100"));
    let keys: Vec<String> = (0..1 + dice.below(60)).map(|_| key(kind, dice)).collect();
    let change = |key: &String| match dice.below(10) {
        0 => format!("map.remove({0}); set.remove({0});", keys[dice.below(keys.len())]),
        1 => format!("map.merge({key}, 1, Integer::sum);"),
        2 => format!("map.computeIfAbsent({key}, key -> 2);"),
        _ => format!("map.put({key}, 0); set.add({key});"),
    };
    let changes: String = keys.iter().map(change).collect();
    format!(
        r#"var map = new HashMap<Object, Integer>({start}); var set = new HashSet<Object>({start}); {changes}
        show(map + " " + set + " " + new HashMap<>(map).keySet() + " " + new HashSet<>(set));"#
    )
}

fn key(kind: usize, dice: &mut Dice) -> String {
    match kind {
        0 => format!("{}", dice.bits() as i32),
        1 => format!("{}", dice.below(40) * 16),
        2 => format!("{}L", i64::from(dice.bits()) << 20),
        3 => format!("{}.5", dice.below(100)),
        4 => format!("new Point({}, {})", dice.below(8), dice.below(8)),
        5 => format!("List.of('{}', {})", dice.pick("a b c d e"), dice.below(9)),
        _ => format!(r#""{}{}""#, dice.pick("ana rui Aa BB joão pet"), dice.pick(" Aa BB 1 2 3 x")),
    }
}

fn whole(dice: &mut Dice) -> String {
    match dice.below(4) {
        0 => {
            dice.pick("0 -1 Integer.MIN_VALUE Long.MIN_VALUE Long.MAX_VALUE (byte)-5 (short)-300").to_owned()
        }
        1 => format!("{}L", i64::from(dice.bits() as i32) << dice.below(32)),
        _ => format!("{}", dice.bits() as i32 >> dice.below(32)),
    }
}

fn fraction(dice: &mut Dice) -> String {
    let edges = "0.0 -0.0 0.5 2.5 0.125 9.995 999999.5 1e7 1e-3 1e-5 1e22 0.0/0 -1.0/0 Double.MIN_VALUE 0.1f";
    match dice.below(5) {
        0 => dice.pick(edges).to_owned(),
        1 => format!("{}.0 / {}", dice.below(1000), 1 + dice.below(100)),
        2 => format!("{}.{} * -{}", dice.below(100), dice.below(100), dice.below(50)),
        3 => format!("{}.{}e{}", dice.below(10), dice.below(1000), dice.below(40) as i32 - 20),
        _ => format!("{}.{:02}5", dice.below(2000), dice.below(100)),
    }
}
