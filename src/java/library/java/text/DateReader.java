package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import jdk.internal.DateNames;
import jdk.internal.Host;

/** Reads a text into a calendar by the fields of a {@code SimpleDateFormat}. */
final class DateReader {
    /** A year of two digits falls in the century that began this many years ago. */
    private static final int CENTURY_START = 80;

    private final String text;
    private final Calendar calendar;
    private final Locale locale;
    private int at;
    /** Set if the year had two digits. */
    private Calendar centuryStart;
    private boolean hasWeekYear;

    DateReader(String text, Calendar calendar, Locale locale) {
        this.text = text;
        this.calendar = calendar;
        this.locale = locale;
    }

    /** Null, with the position's error index set, if there is no date. */
    Date read(List<DateField> fields, ParsePosition position) {
        at = position.getIndex();
        calendar.clear();
        for (int i = 0; i < fields.size(); i++) {
            if (!read(fields.get(i), i + 1 < fields.size() && fields.get(i + 1).isNumber())) {
                position.setErrorIndex(at);
                return null;
            }
        }
        try {
            Date date = settle();
            position.setIndex(at);
            return date;
        } catch (IllegalArgumentException e) {
            position.setErrorIndex(at);
            return null;
        }
    }

    private Date settle() {
        if (hasWeekYear && !calendar.isSet(Calendar.WEEK_OF_YEAR)) {
            // The year of a week, which is what 'Y' means, leaves the month and the day unused.
            Calendar chosen = (Calendar) calendar.clone();
            chosen.setLenient(true);
            chosen.set(Calendar.DAY_OF_YEAR, 1);
            chosen.add(Calendar.DATE, Calendar.SUNDAY - chosen.get(Calendar.DAY_OF_WEEK));
            return chosen.getTime();
        }
        if (centuryStart != null && calendar.before(centuryStart)) {
            calendar.add(Calendar.YEAR, 100);
        }
        return calendar.getTime();
    }

    /** A field that abuts a number takes no more characters than its letters. */
    private boolean read(DateField field, boolean abuts) {
        if (field.count == 0) {
            return accept(String.valueOf(field.letter), false);
        }
        int start = at;
        while (text.startsWith(" ", at) || text.startsWith("\t", at)) {
            at++;
        }
        if (at == text.length() || abuts && field.isNumber() && start + field.count > text.length()) {
            at = at == text.length() ? start : at;
            return false;
        }
        if (field.isNumber()) {
            return readNumber(field, abuts ? start + field.count : text.length());
        }
        if (field.calendarField() == Calendar.ZONE_OFFSET) {
            return readZone(field);
        }
        at = start;
        return readName(field.calendarField(), DateNames.FULL)
                || readName(field.calendarField(), DateNames.SHORT);
    }

    private boolean accept(String expected, boolean anyCase) {
        boolean found = text.regionMatches(anyCase, at, expected, 0, expected.length());
        at += found ? expected.length() : 0;
        return found;
    }

    /** -1 if there are none. */
    private long digits(int limit) {
        long value = -1;
        for (; at < limit && Character.isDigit(text.charAt(at)); at++) {
            value = Math.min(Math.max(value, 0) * 10 + Character.digit(text.charAt(at), 10),
                    Integer.MAX_VALUE);
        }
        return value;
    }

    private boolean readNumber(DateField field, int limit) {
        int start = at;
        boolean negative = accept("-", false);
        int value = (int) digits(limit);
        if (value < 0) {
            at = start;
            return false;
        }
        value = negative ? -value : value;
        int top = field.letter == 'h' ? 12 : field.letter == 'k' ? 24 : 0;
        if (top > 0 && !calendar.isLenient() && (value < 1 || value > top)) {
            return false;
        }
        hasWeekYear |= field.letter == 'Y';
        calendar.set(field.calendarField(), switch (field.letter) {
            case 'y', 'Y' -> field.count <= 2 && at - start == 2 && !negative ? inCentury(value) : value;
            case 'M', 'L' -> value - 1;
            case 'u' -> value % 7 + 1;
            default -> value == top ? 0 : value;
        });
        return true;
    }

    private int inCentury(int twoDigits) {
        centuryStart = Calendar.getInstance();
        centuryStart.add(Calendar.YEAR, -CENTURY_START);
        int first = centuryStart.get(Calendar.YEAR);
        return first + Math.floorMod(twoDigits - first, 100);
    }

    private boolean readName(int field, int size) {
        DateNames names = DateNames.of(locale);
        for (int value = calendar.getMinimum(field); value <= calendar.getMaximum(field); value++) {
            String name = switch (field) {
                case Calendar.MONTH -> names.month(value + 1, size);
                case Calendar.DAY_OF_WEEK -> names.weekday((value + 5) % 7 + 1, size);
                case Calendar.AM_PM -> names.halfDay(value);
                default -> names.era(value, DateNames.SHORT);
            };
            if (accept(name, true)) {
                calendar.set(field, value);
                return true;
            }
        }
        return false;
    }

    private boolean readZone(DateField field) {
        boolean named = field.letter == 'X' ? accept("Z", false) : accept("UTC", true);
        if (named) {
            return true;
        }
        int sign = accept("-", false) ? -1 : accept("+", false) ? 1 : 0;
        int hours = twoDigits();
        boolean hoursOnly = field.letter == 'X' && field.count == 1;
        boolean separated = field.letter != 'X' || field.count != 3 || accept(":", false);
        int minutes = hoursOnly ? 0 : twoDigits();
        if (sign == 0 && field.letter != 'X') {
            throw Host.unsupported("TimeZone (\"" + text + "\")");
        }
        calendar.set(Calendar.ZONE_OFFSET, sign * (hours * 60 + minutes) * 60_000);
        return sign != 0 && separated && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
    }

    private int twoDigits() {
        int end = at + 2;
        long value = digits(Math.min(end, text.length()));
        return at == end ? (int) value : -1;
    }
}
