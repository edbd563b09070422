package java.time.format;

import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** A text that is being parsed, and what has been found in it. */
final class Reading {
    final String text;
    final Locale locale;
    int position;
    Map<ChronoField, Long> fields = new LinkedHashMap<>();
    ZoneId zone;

    private final boolean ignoresCase;

    Reading(String text, Locale locale, boolean ignoresCase) {
        this.text = text;
        this.locale = locale;
        this.ignoresCase = ignoresCase;
    }

    boolean accept(String expected) {
        boolean found = text.regionMatches(ignoresCase, position, expected, 0, expected.length());
        position += found ? expected.length() : 0;
        return found;
    }

    /** How many digits come next, up to a limit. */
    int countDigits(int most) {
        int count = 0;
        while (count < most && position + count < text.length() && text.charAt(position + count) >= '0'
                && text.charAt(position + count) <= '9') {
            count++;
        }
        return count;
    }

    long takeDigits(int count) {
        position += count;
        return count == 0 ? 0 : Long.parseLong(text.substring(position - count, position));
    }

    boolean failAt(int index) {
        position = index;
        return false;
    }

    /** Fails if the field came earlier with another value. */
    boolean store(ChronoField field, long value, int start) {
        Long earlier = fields.put(field, value);
        return earlier == null || earlier == value || failAt(start);
    }
}
