package java.util;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import jdk.internal.Gregorian;

/** The {@code %t} conversions. */
final class FormatTime {
    private final TemporalAccessor time;
    private final Locale locale;

    private FormatTime(TemporalAccessor time, Locale locale) {
        this.time = time;
        this.locale = locale == null ? Locale.US : locale;
    }

    static String render(FormatField field, Object arg, Locale locale) {
        Object value = arg instanceof Calendar calendar ? calendar.getTime() : arg;
        Object millis = value instanceof Date date ? Long.valueOf(date.getTime()) : value;
        Object time = millis instanceof Long known ? Instant.ofEpochMilli(known).atZone(ZoneId.of("UTC"))
                : millis;
        if (!(time instanceof TemporalAccessor accessor)) {
            throw FormatConversions.wrongType(field, arg);
        }
        return new FormatTime(accessor, locale).part(field.timePart);
    }

    private String part(char letter) {
        String parts = switch (letter) {
            case 'R' -> "H:M";
            case 'T' -> "H:M:S";
            case 'r' -> "I:M:S p";
            case 'D' -> "m/d/y";
            case 'F' -> "Y-m-d";
            case 'c' -> "a b d T Z Y";
            default -> null;
        };
        if (parts == null) {
            try {
                return single(letter);
            } catch (DateTimeException e) {
                throw new IllegalFormatConversionException(letter, time.getClass());
            }
        }
        StringBuilder text = new StringBuilder();
        for (char c : parts.toCharArray()) {
            text.append(Character.isLetter(c) ? part(c) : String.valueOf(c));
        }
        return letter == 'r' ? text.toString().toUpperCase(locale) : text.toString();
    }

    private String single(char letter) {
        return switch (letter) {
            case 'C' -> Gregorian.padded(time.get(ChronoField.YEAR_OF_ERA) / 100, 2);
            case 'Y' -> Gregorian.padded(time.get(ChronoField.YEAR_OF_ERA), 4);
            case 's' -> "" + time.getLong(ChronoField.INSTANT_SECONDS);
            case 'Q' -> "" + (time.getLong(ChronoField.INSTANT_SECONDS) * 1000
                    + time.getLong(ChronoField.MILLI_OF_SECOND));
            case 'p' -> written("a").toLowerCase(locale);
            default -> written(patternOf(letter));
        };
    }

    private String written(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, locale).format(time);
    }

    private static String patternOf(char letter) {
        return switch (letter) {
            case 'H' -> "HH";
            case 'I' -> "hh";
            case 'k' -> "H";
            case 'l' -> "h";
            case 'M' -> "mm";
            case 'S' -> "ss";
            case 'L' -> "SSS";
            case 'N' -> "SSSSSSSSS";
            case 'z' -> "Z";
            case 'Z' -> "z";
            case 'B' -> "MMMM";
            case 'b', 'h' -> "MMM";
            case 'A' -> "EEEE";
            case 'a' -> "EEE";
            case 'y' -> "yy";
            case 'j' -> "DDD";
            case 'm' -> "MM";
            case 'd' -> "dd";
            default -> "d";
        };
    }
}
