package java.util;

/** Which flags, widths and precisions go with which conversions. */
final class FormatRules {
    private static final String TIME_PARTS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

    private FormatRules() {}

    /** Fills a field in from the parts of its specifier, and checks it. */
    static void complete(FormatField field, String index, String flags, String width, String precision) {
        if (!index.isEmpty()) {
            field.argument = number(index);
            if (field.argument <= 0) {
                throw badIndex(field.argument);
            }
        }
        for (char flag : flags.toCharArray()) {
            int bit = 1 << FormatField.FLAGS.indexOf(flag);
            if (field.has(bit)) {
                throw duplicate(flag);
            }
            field.flags |= bit;
        }
        if (field.has(FormatField.PREVIOUS)) {
            field.argument = FormatField.SAME_ARGUMENT;
        }
        if (!width.isEmpty() && (field.width = number(width)) < 0) {
            throw badWidth(field);
        }
        if (!precision.isEmpty() && (field.precision = number(precision)) < 0) {
            throw badPrecision(field);
        }
        check(field);
    }

    /** The least int stands for a number that is too large. */
    private static int number(String digits) {
        long value = 0;
        for (char digit : digits.toCharArray()) {
            value = value * 10 + digit - '0';
            if (value > Integer.MAX_VALUE) {
                return Integer.MIN_VALUE;
            }
        }
        return (int) value;
    }

    private static void check(FormatField field) {
        char conversion = field.conversion;
        if (field.upperCase && "bhscxegat".indexOf(conversion) < 0) {
            throw unknown(field);
        }
        switch (conversion) {
            case 'b', 'h', 's' -> {
                forbid(field, conversion == 's' ? "" : "#");
                requireWidth(field, FormatField.LEFT);
                forbid(field, "+ 0,(");
            }
            case 'c', 't' -> {
                if (conversion == 't' && field.timePart == 0) {
                    throw unknown(field);
                }
                forbidPrecision(field);
                if (conversion == 't' && TIME_PARTS.indexOf(field.timePart) < 0) {
                    throw unknown(field);
                }
                forbid(field, "#+ 0,(");
                requireWidth(field, FormatField.LEFT);
            }
            case 'd', 'o', 'x' -> {
                checkNumber(field);
                forbidPrecision(field);
                forbid(field, conversion == 'd' ? "#" : ",");
            }
            case 'f', 'e', 'g', 'a' -> {
                checkNumber(field);
                forbid(field,
                        conversion == 'e' ? "," : conversion == 'g' ? "#" : conversion == 'a' ? "(," : "");
            }
            case '%', 'n' -> {
                forbidPrecision(field);
                if (conversion == 'n' && field.width >= 0) {
                    throw badWidth(field);
                }
                if (field.flags != 0 && (conversion == 'n' || field.flags != FormatField.LEFT)) {
                    throw badFlags(field);
                }
                requireWidth(field, FormatField.LEFT);
                field.fixedText = conversion == 'n' ? "\n" : field.justify("%");
            }
            default -> throw unknown(field);
        }
    }

    private static void checkNumber(FormatField field) {
        requireWidth(field, FormatField.LEFT | FormatField.ZEROS);
        if (field.has(FormatField.PLUS) && field.has(FormatField.SPACE)
                || field.has(FormatField.LEFT) && field.has(FormatField.ZEROS)) {
            throw badFlags(field);
        }
    }

    private static void requireWidth(FormatField field, int flags) {
        if (field.width < 0 && field.has(flags)) {
            throw missingWidth(field);
        }
    }

    private static void forbidPrecision(FormatField field) {
        if (field.precision >= 0) {
            throw badPrecision(field);
        }
    }

    static void forbid(FormatField field, String flags) {
        for (char flag : flags.toCharArray()) {
            if (field.has(1 << FormatField.FLAGS.indexOf(flag))) {
                throw mismatch(field, flag);
            }
        }
    }

    /** The specifier as messages show it. */
    static String describe(FormatField field) {
        return "%" + flagsOf(field) + (field.argument > 0 ? field.argument + "$" : "")
                + (field.width >= 0 ? "" + field.width : "")
                + (field.precision >= 0 ? "." + field.precision : "")
                + inCase(field, field.conversion)
                + (field.timePart == 0 ? "" : inCase(field, field.timePart));
    }

    private static String inCase(FormatField field, char letter) {
        return String.valueOf(field.upperCase ? Character.toUpperCase(letter) : letter);
    }

    private static String flagsOf(FormatField field) {
        String flags = "";
        for (int i = 0; i < FormatField.FLAGS.length(); i++) {
            if (field.has(1 << i)) {
                flags += FormatField.FLAGS.charAt(i);
            }
        }
        return flags;
    }

    // Each exception is made in a method of its own, so that a sound format loads none of their classes.

    private static RuntimeException unknown(FormatField field) {
        String conversion = field.timePart == 0 ? inCase(field, field.conversion) : "t" + field.timePart;
        return new UnknownFormatConversionException(conversion);
    }

    private static RuntimeException badIndex(int index) {
        return new IllegalFormatArgumentIndexException(index);
    }

    private static RuntimeException duplicate(char flag) {
        return new DuplicateFormatFlagsException(String.valueOf(flag));
    }

    private static RuntimeException badWidth(FormatField field) {
        return new IllegalFormatWidthException(field.width);
    }

    private static RuntimeException badPrecision(FormatField field) {
        return new IllegalFormatPrecisionException(field.precision);
    }

    private static RuntimeException missingWidth(FormatField field) {
        return new MissingFormatWidthException(describe(field));
    }

    private static RuntimeException mismatch(FormatField field, char flag) {
        return new FormatFlagsConversionMismatchException(String.valueOf(flag), field.letter());
    }

    private static RuntimeException badFlags(FormatField field) {
        String flags = flagsOf(field);
        if (field.upperCase) {
            // The message shows upper case as a flag of its own, second in order.
            flags = field.has(FormatField.LEFT) ? "-^" + flags.substring(1) : "^" + flags;
        }
        return new IllegalFormatFlagsException(flags);
    }
}
