package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import jdk.internal.Digits;
import jdk.internal.Host;
import jdk.internal.Separators;

/** The conversions and kinds of argument that {@code FormatField} does not write by itself. */
final class FormatConversions {
    private FormatConversions() {}

    static String render(FormatField field, Object arg, Locale locale, Formatter formatter) {
        char conversion = field.conversion;
        if (conversion == 's') {
            return string(field, arg, locale, formatter);
        }
        if (conversion == 'b') {
            return field.text(arg instanceof Boolean ? arg.toString() : String.valueOf(arg != null), locale);
        }
        if (arg == null) {
            return field.text("null", locale);
        }
        return switch (conversion) {
            case 'h' -> field.text(Integer.toHexString(arg.hashCode()), locale);
            case 'c' -> field.text(arg instanceof Character ? arg.toString() : codePoint(field, arg), locale);
            case 'd', 'o', 'x' -> integer(field, arg, locale);
            case 't' -> time(field, arg, locale);
            default -> real(field, arg, locale);
        };
    }

    static RuntimeException wrongType(FormatField field, Object arg) {
        return new IllegalFormatConversionException(field.letter(), arg.getClass());
    }

    private static String time(FormatField field, Object arg, Locale locale) {
        return field.text(FormatTime.render(field, arg, locale), locale);
    }

    private static String string(FormatField field, Object arg, Locale locale, Formatter formatter) {
        if (arg instanceof Formattable formattable) {
            int flags = (field.has(FormatField.LEFT) ? FormattableFlags.LEFT_JUSTIFY : 0)
                    | (field.upperCase ? FormattableFlags.UPPERCASE : 0)
                    | (field.has(FormatField.ALTERNATE) ? FormattableFlags.ALTERNATE : 0);
            Formatter target = formatter.locale() == locale ? formatter
                    : new Formatter(formatter.out(), locale);
            formattable.formatTo(target, flags, field.width, field.precision);
            return "";
        }
        FormatRules.forbid(field, "#");
        return field.text("" + arg, locale);
    }

    private static String codePoint(FormatField field, Object arg) {
        if (!(arg instanceof Integer || arg instanceof Short || arg instanceof Byte)) {
            throw wrongType(field, arg);
        }
        int code = ((Number) arg).intValue();
        if (code < 0 || code > Character.MAX_CODE_POINT) {
            throw new IllegalFormatCodePointException(code);
        }
        return new String(Character.toChars(code));
    }

    private static String integer(FormatField field, Object arg, Locale locale) {
        int bits = arg instanceof Integer ? 32 : arg instanceof Long ? 64
                : arg instanceof Short ? 16 : arg instanceof Byte ? 8 : 0;
        if (bits == 0) {
            return bigInteger(field, arg, locale);
        }
        if (field.conversion == 'd') {
            return field.integer(arg.toString(), locale);
        }
        FormatRules.forbid(field, "( +");
        long unsigned = ((Number) arg).longValue() & -1L >>> 64 - bits;
        return inRadix(field, false,
                field.conversion == 'o' ? Long.toOctalString(unsigned) : Long.toHexString(unsigned));
    }

    private static String bigInteger(FormatField field, Object arg, Locale locale) {
        if (!(arg instanceof BigInteger value)) {
            throw wrongType(field, arg);
        }
        if (field.conversion == 'd') {
            return field.integer(value.toString(), locale);
        }
        return inRadix(field, value.signum() < 0, value.abs().toString(field.conversion == 'o' ? 8 : 16));
    }

    private static String inRadix(FormatField field, boolean negative, String digits) {
        String prefix = !field.has(FormatField.ALTERNATE) ? "" : field.conversion == 'o' ? "0" : "0x";
        return inCase(field, field.signed(negative, prefix, digits));
    }

    private static String inCase(FormatField field, String text) {
        return field.upperCase ? text.toUpperCase(Locale.ROOT) : text;
    }

    private static String real(FormatField field, Object arg, Locale locale) {
        if (!(arg instanceof Double || arg instanceof Float)) {
            return bigDecimal(field, arg, locale);
        }
        double value = ((Number) arg).doubleValue();
        boolean negative = Double.compare(value, 0.0) < 0;
        if (Double.isNaN(value)) {
            return inCase(field, field.justify("NaN"));
        }
        if (Double.isInfinite(value)) {
            String closing = negative && field.has(FormatField.PARENTHESES) ? ")" : "";
            return inCase(field, field.justify(field.sign(negative) + "Infinity" + closing));
        }
        if (field.conversion == 'a') {
            return hexadecimal(field, negative, Math.abs(value));
        }
        return field.signed(negative, "", decimal(field, new Digits(Double.toString(value)), locale));
    }

    private static String bigDecimal(FormatField field, Object arg, Locale locale) {
        if (!(arg instanceof BigDecimal value) || field.conversion == 'a') {
            throw wrongType(field, arg);
        }
        if (field.conversion != 'f' && value.signum() == 0 && value.scale() != 0) {
            throw Host.unsupported("a BigDecimal zero with decimal places in scientific notation");
        }
        return field.signed(value.signum() < 0, "", decimal(field, new Digits(value.toString()), locale));
    }

    private static String decimal(FormatField field, Digits digits, Locale locale) {
        int precision = field.precision < 0 ? 6 : field.precision;
        if (field.conversion == 'f') {
            return field.fixedPoint(digits, precision, locale);
        }
        if (field.conversion == 'e') {
            return scientific(field, digits, precision, locale);
        }
        int significant = Math.max(precision, 1);
        digits.roundHalfUp(significant);
        int point = digits.count == 0 ? 1 : digits.point;
        if (point < -3 || point > significant) {
            return scientific(field, digits, significant - 1, locale);
        }
        return field.fixedPoint(digits, significant - point, locale);
    }

    private static String scientific(FormatField field, Digits digits, int places, Locale locale) {
        digits.roundHalfUp(places + 1);
        int exponent = digits.count == 0 ? 0 : digits.point - 1;
        char separator = Separators.of(locale).decimal;
        String fraction = places > 0 || field.has(FormatField.ALTERNATE)
                ? separator + digits.between(1, places + 1) : "";
        return digits.at(0) + fraction + (field.upperCase ? "E" : "e") + (exponent < 0 ? "-" : "+")
                + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
    }

    private static String hexadecimal(FormatField field, boolean negative, double magnitude) {
        if (field.precision >= 0 || field.has(FormatField.ZEROS)) {
            throw Host.unsupported("%a with a precision or leading zeros");
        }
        return inCase(field, field.signed(negative, "", Double.toHexString(magnitude)));
    }
}
