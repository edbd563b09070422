package java.text;

import java.util.Calendar;
import java.util.Locale;
import jdk.internal.DateNames;
import jdk.internal.Gregorian;

/** A run of one letter in a {@code SimpleDateFormat} pattern or, with a count of zero, a plain character. */
final class DateField {
    /** The first letters are at the numbers of their calendar fields. */
    private static final String LETTERS = "GyMwWdDEFaKHmsSZ" + "YLuhkzX";
    private static final int[] OTHER_FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DAY_OF_WEEK, Calendar.HOUR, Calendar.HOUR_OF_DAY,
        Calendar.ZONE_OFFSET, Calendar.ZONE_OFFSET,
    };

    final char letter;
    final int count;

    DateField(char letter, int count) {
        if (count > 0 && LETTERS.indexOf(letter) < 0) {
            throw new IllegalArgumentException("Illegal pattern character '" + letter + "'");
        }
        if (letter == 'X' && count > 3) {
            throw new IllegalArgumentException("invalid ISO 8601 format: length=" + count);
        }
        this.letter = letter;
        this.count = count;
    }

    int calendarField() {
        int index = LETTERS.indexOf(letter);
        return index <= Calendar.ZONE_OFFSET ? index : OTHER_FIELDS[index - Calendar.ZONE_OFFSET - 1];
    }

    boolean isNumber() {
        return count > 0 && "GEazZX".indexOf(letter) < 0 && (calendarField() != Calendar.MONTH || count < 3);
    }

    String write(Calendar calendar, Locale locale) {
        if (count == 0) {
            return String.valueOf(letter);
        }
        if (isNumber()) {
            return Gregorian.padded(number(calendar), count);
        }
        return switch (letter) {
            case 'z' -> DateNames.of(locale).universalTime(count < 4 ? DateNames.SHORT : DateNames.FULL);
            case 'Z' -> "+0000";
            case 'X' -> "Z";
            default -> calendar.getDisplayName(calendarField(), count < 4 ? Calendar.SHORT : Calendar.LONG,
                    locale);
        };
    }

    private int number(Calendar calendar) {
        int value = calendar.get(calendarField());
        if (letter == 'Y' && calendar.get(Calendar.MONTH) == Calendar.DECEMBER
                && calendar.get(Calendar.WEEK_OF_YEAR) == 1) {
            value++;
        }
        return switch (letter) {
            case 'y', 'Y' -> count == 2 ? value % 100 : value;
            case 'M', 'L' -> value + 1;
            case 'u' -> (value + 5) % 7 + 1;
            case 'h' -> value == 0 ? 12 : value;
            case 'k' -> value == 0 ? 24 : value;
            default -> value;
        };
    }
}
