package java.util;

/** Splits a format string into a chain of fields. A malformed one fails here, before anything is written. */
final class FormatParser {
    // Programs use a few formats over and over, so the latest ones are kept.
    private static final int CACHE_SIZE = 32;
    private static final String[] cachedFormats = new String[CACHE_SIZE];
    private static final FormatField[] cachedFields = new FormatField[CACHE_SIZE];

    private final String format;
    private int position;

    private FormatParser(String format) {
        this.format = format;
    }

    /** The first field, or null for an empty format. */
    static FormatField parse(String format) {
        int slot = format.hashCode() & (CACHE_SIZE - 1);
        if (!format.equals(cachedFormats[slot])) {
            cachedFields[slot] = new FormatParser(format).fields();
            cachedFormats[slot] = format;
        }
        return cachedFields[slot];
    }

    private FormatField fields() {
        FormatField head = new FormatField();
        FormatField last = head;
        while (position < format.length()) {
            last.next = format.charAt(position) == '%' ? specifier() : plainText();
            last = last.next;
        }
        return head.next;
    }

    private FormatField plainText() {
        int percent = format.indexOf('%', position);
        int end = percent < 0 ? format.length() : percent;
        FormatField field = new FormatField();
        field.fixedText = format.substring(position, end);
        position = end;
        return field;
    }

    /** Reads {@code %[index$][flags][width][.precision][t]conversion}. */
    private FormatField specifier() {
        int start = ++position;
        String index = digits();
        if (!index.isEmpty() && peek(0) == '$') {
            position++;
        } else {
            index = "";
            position = start;
        }
        int flagsStart = position;
        while (FormatField.FLAGS.indexOf(peek(0)) >= 0) {
            position++;
        }
        String flags = format.substring(flagsStart, position);
        String width = digits();
        String precision = "";
        if (peek(0) == '.' && peek(1) >= '0' && peek(1) <= '9') {
            position++;
            precision = digits();
        }
        FormatField field = new FormatField();
        char letter = peek(0);
        if (!isConversion(letter)) {
            throw unknown(start < format.length() ? format.charAt(start) : '%');
        }
        if ((letter == 't' || letter == 'T') && isConversion(peek(1))) {
            field.timePart = format.charAt(++position);
        }
        position++;
        field.upperCase = letter >= 'A' && letter <= 'Z';
        field.conversion = field.upperCase ? (char) (letter - 'A' + 'a') : letter;
        if (index.isEmpty() && flags.isEmpty() && width.length() < 9 && precision.length() < 9
                && (precision.isEmpty() ? "dsfcb" : "sf").indexOf(letter) >= 0) {
            // The everyday specifiers, in which nothing can be wrong.
            field.width = width.isEmpty() ? -1 : Integer.parseInt(width);
            field.precision = precision.isEmpty() ? -1 : Integer.parseInt(precision);
        } else if (letter == 'n' && position == start + 1) {
            field.fixedText = "\n";
        } else {
            complete(field, index, flags, width, precision);
        }
        return field;
    }

    private static void complete(FormatField field, String index, String flags, String width,
            String precision) {
        FormatRules.complete(field, index, flags, width, precision);
    }

    private static RuntimeException unknown(char conversion) {
        return new UnknownFormatConversionException(String.valueOf(conversion));
    }

    private static boolean isConversion(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '%';
    }

    private char peek(int ahead) {
        return position + ahead < format.length() ? format.charAt(position + ahead) : '\0';
    }

    private String digits() {
        int start = position;
        for (char c = peek(0); c >= '0' && c <= '9'; c = peek(0)) {
            position++;
        }
        return format.substring(start, position);
    }
}
