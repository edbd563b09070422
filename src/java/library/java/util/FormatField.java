package java.util;

import jdk.internal.Digits;
import jdk.internal.Separators;

/** One piece of a format string: plain text, or a specifier that can write an argument. */
final class FormatField {
    /** The flags' characters, in the order of their bits. */
    static final String FLAGS = "-#+ 0,(<";
    static final int LEFT = 1;
    static final int ALTERNATE = 2;
    static final int PLUS = 4;
    static final int SPACE = 8;
    static final int ZEROS = 16;
    static final int GROUPS = 32;
    static final int PARENTHESES = 64;
    static final int PREVIOUS = 128;

    static final int NEXT_ARGUMENT = 0;
    static final int SAME_ARGUMENT = -1;

    FormatField next;
    /** What a field that takes no argument writes. */
    String fixedText;
    /** An index from 1, or one of the two constants. */
    int argument;
    int flags;
    int width = -1;
    int precision = -1;
    /** Always in lower case. */
    char conversion;
    boolean upperCase;
    /** The letter after {@code t}. */
    char timePart;

    boolean has(int anyOfFlags) {
        return (flags & anyOfFlags) != 0;
    }

    char letter() {
        return conversion == 't' ? timePart : conversion;
    }

    String render(Object arg, Locale locale, Formatter formatter) {
        if (conversion == 's') {
            if (flags <= LEFT && !(arg instanceof Formattable)) {
                String text = arg == null ? null : arg.toString();
                return text(text == null ? "null" : text, locale);
            }
        } else if (conversion == 'd') {
            if (arg instanceof Integer || arg instanceof Long) {
                return integer(arg.toString(), locale);
            }
        } else if (conversion == 'f' && (arg instanceof Double || arg instanceof Float)) {
            double value = ((Number) arg).doubleValue();
            if (value >= -Double.MAX_VALUE && value <= Double.MAX_VALUE) {
                String text = Double.toString(value);
                String magnitude = fixedPoint(new Digits(text), precision < 0 ? 6 : precision, locale);
                return signed(text.charAt(0) == '-', "", magnitude);
            }
        }
        return renderRare(arg, locale, formatter);
    }

    /** Apart from {@code render}, so that the everyday conversions do not load the class of the others. */
    private String renderRare(Object arg, Locale locale, Formatter formatter) {
        return FormatConversions.render(this, arg, locale, formatter);
    }

    String text(String text, Locale locale) {
        String shown = precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
        return justify(upperCase ? shown.toUpperCase(locale == null ? Locale.formatDefault() : locale)
                : shown);
    }

    String integer(String decimal, Locale locale) {
        // Asked for even when unused: a locale that we lack may have other digits.
        char separator = Separators.of(locale).grouping;
        if (flags <= LEFT) {
            return justify(decimal);
        }
        boolean negative = decimal.charAt(0) == '-';
        String magnitude = negative ? decimal.substring(1) : decimal;
        return signed(negative, "", has(GROUPS) ? Digits.grouped(magnitude, 3, separator) : magnitude);
    }

    String fixedPoint(Digits digits, int places, Locale locale) {
        Separators separators = Separators.of(locale);
        digits.roundHalfUp(digits.point + places);
        int point = digits.point;
        String whole = point > 0 ? digits.between(0, point) : "0";
        if (has(GROUPS)) {
            whole = Digits.grouped(whole, 3, separators.grouping);
        }
        if (places == 0 && !has(ALTERNATE)) {
            return whole;
        }
        return whole + separators.decimal + digits.between(point, point + places);
    }

    /** Adds the sign and the padding. Zeros go between the prefix and the magnitude. */
    String signed(boolean negative, String prefix, String magnitude) {
        if (flags <= LEFT) {
            return justify(negative ? "-" + magnitude : magnitude);
        }
        String before = sign(negative) + prefix;
        String after = negative && has(PARENTHESES) ? magnitude + ")" : magnitude;
        int zeros = has(ZEROS) ? width - before.length() - after.length() : 0;
        return justify(zeros > 0 ? before + "0".repeat(zeros) + after : before + after);
    }

    String sign(boolean negative) {
        if (negative) {
            return has(PARENTHESES) ? "(" : "-";
        }
        return has(PLUS) ? "+" : has(SPACE) ? " " : "";
    }

    String justify(String text) {
        if (width < 0 || width <= text.length()) {
            return text;
        }
        String padding = " ".repeat(width - text.length());
        return has(LEFT) ? text + padding : padding + text;
    }

    RuntimeException missingArgument() {
        return new MissingFormatArgumentException(FormatRules.describe(this));
    }
}
