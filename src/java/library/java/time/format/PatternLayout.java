package java.time.format;

import java.time.format.NumberPart.Kind;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.DateNames;
import jdk.internal.Host;

/** Reads a {@code DateTimeFormatter} pattern into parts. */
final class PatternLayout {
    private final String pattern;
    private final boolean isIso;
    private int position;

    PatternLayout(String pattern, boolean isIso) {
        this.pattern = pattern;
        this.isIso = isIso;
    }

    Section read() {
        return section(false);
    }

    private Section section(boolean isOptional) {
        List<Part> parts = new ArrayList<>();
        NumberPart leader = null;
        while (position < pattern.length()) {
            char c = pattern.charAt(position++);
            if (c == ']') {
                if (!isOptional) {
                    throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
                }
                break;
            }
            Part part = part(c);
            parts.add(part);
            if (leader != null && part instanceof NumberPart number && number.least == number.most) {
                leader.reserved += number.most;
            } else {
                leader = part instanceof NumberPart number ? number : null;
            }
        }
        return new Section(parts, isOptional);
    }

    private Part part(char first) {
        if (first <= 'z' && Character.isLetter(first)) {
            int start = position - 1;
            while (position < pattern.length() && pattern.charAt(position) == first) {
                position++;
            }
            return field(first, position - start);
        }
        if (first == '#' || first == '{' || first == '}') {
            if (!isIso) {
                throw new IllegalArgumentException("Pattern includes reserved character: '" + first + "'");
            }
            return first == '#' ? new NumberPart(ChronoField.NANO_OF_SECOND, Kind.ISO_FRACTION, 0, 9)
                    : ZonePart.REGION;
        }
        return first == '[' ? section(true)
                : new LiteralPart(first == '\'' ? quoted() : String.valueOf(first));
    }

    private String quoted() {
        int start = position;
        int end = pattern.indexOf('\'', start);
        while (end >= 0 && pattern.startsWith("''", end)) {
            end = pattern.indexOf('\'', end + 2);
        }
        if (end < 0) {
            throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
        }
        position = end + 1;
        return end == start ? "'" : pattern.substring(start, end).replace("''", "'");
    }

    private static Part field(char letter, int count) {
        int most = "dHhKkms".indexOf(letter) >= 0 ? 2 : letter == 'D' ? 3 : letter == 'a' ? 1
                : letter == 'z' ? 4 : "GMLEXxZ".indexOf(letter) >= 0 ? 5 : Integer.MAX_VALUE;
        if (count > most) {
            throw new IllegalArgumentException("Too many pattern letters: " + letter);
        }
        int size = count < 4 ? DateNames.SHORT : count == 4 ? DateNames.FULL : DateNames.NARROW;
        return switch (letter) {
            case 'u' -> year(ChronoField.YEAR, count);
            case 'y' -> year(ChronoField.YEAR_OF_ERA, count);
            case 'Y' -> new WeekYearPart(year(ChronoField.YEAR, count));
            case 'M', 'L' -> count < 3 ? number(ChronoField.MONTH_OF_YEAR, count, count)
                    : new NamePart(ChronoField.MONTH_OF_YEAR, size);
            case 'd' -> number(ChronoField.DAY_OF_MONTH, count, count);
            case 'D' -> number(ChronoField.DAY_OF_YEAR, count, 3);
            case 'H' -> number(ChronoField.HOUR_OF_DAY, count, count);
            case 'h' -> number(ChronoField.CLOCK_HOUR_OF_AMPM, count, count);
            case 'K' -> number(ChronoField.HOUR_OF_AMPM, count, count);
            case 'k' -> number(ChronoField.CLOCK_HOUR_OF_DAY, count, count);
            case 'm' -> number(ChronoField.MINUTE_OF_HOUR, count, count);
            case 's' -> number(ChronoField.SECOND_OF_MINUTE, count, count);
            case 'n' -> new NumberPart(ChronoField.NANO_OF_SECOND, Kind.UNSIGNED, count, NumberPart.WIDEST);
            case 'S' -> fraction(count);
            case 'E' -> new NamePart(ChronoField.DAY_OF_WEEK, size);
            case 'G' -> new NamePart(ChronoField.ERA, size);
            case 'a' -> new NamePart(ChronoField.AMPM_OF_DAY, size);
            default -> zone(letter, count);
        };
    }

    private static Part number(ChronoField field, int count, int most) {
        return count == 1 ? new NumberPart(field, Kind.SIGNED, 1, NumberPart.WIDEST)
                : new NumberPart(field, Kind.UNSIGNED, count, most);
    }

    private static Part year(ChronoField field, int count) {
        return count == 2 ? new NumberPart(field, Kind.SHORT_YEAR, 2, 2)
                : new NumberPart(field, count < 4 ? Kind.SIGNED : Kind.YEAR, count, NumberPart.WIDEST);
    }

    private static Part fraction(int count) {
        if (count > 9) {
            throw new IllegalArgumentException("Minimum width must be from 0 to 9 inclusive but was "
                    + count);
        }
        return new NumberPart(ChronoField.NANO_OF_SECOND, Kind.FRACTION, count, count);
    }

    private static Part zone(char letter, int count) {
        String separator = count == 3 || count == 5 ? ":" : "";
        if (letter == 'X' || letter == 'x') {
            String zero = letter == 'X' ? "Z" : count == 1 ? "+00" : "+00" + separator + "00";
            return new OffsetPart(zero, separator, count > 1);
        }
        if (letter == 'Z' && count != 4) {
            return count == 5 ? new OffsetPart("Z", ":", true) : new OffsetPart("+0000", "", true);
        }
        if (letter == 'z') {
            return count < 4 ? ZonePart.SHORT_NAME : ZonePart.FULL_NAME;
        }
        if (letter == 'V' && count == 2) {
            return ZonePart.IDENTIFIER;
        }
        throw "ABFNOQVWZcegpqvw".indexOf(letter) >= 0
                ? Host.unsupported("DateTimeFormatter '" + String.valueOf(letter).repeat(count) + "'")
                : new IllegalArgumentException("Unknown pattern letter: " + letter);
    }
}
