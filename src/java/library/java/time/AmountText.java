package java.time;

import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads ISO 8601's durations and periods. */
final class AmountText {
    private final Matcher matcher;

    /** In the form, a letter after {@code #} is an optional count of that unit. */
    private AmountText(CharSequence text, String type, String form) {
        String regex = "([-+]?)P(?=.)" + form.replaceAll("#(.)", "(?:([-+]?\\\\d+)$1)?");
        matcher = Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text);
        if (!matcher.matches()) {
            throw new DateTimeParseException("Text cannot be parsed to a " + type, text, 0);
        }
    }

    private long count(int place) {
        String digits = matcher.group(place + 1);
        return digits == null ? 0 : Long.parseLong(digits);
    }

    private boolean isNegated() {
        return matcher.group(1).equals("-");
    }

    static Duration duration(CharSequence text) {
        AmountText parts =
                new AmountText(text, "Duration", "#D(?:T(?=.)#H#M(?:([-+]?\\d+)(?:[.,](\\d{0,9}))?S)?)?");
        Duration duration = Duration.ofDays(parts.count(1)).plusHours(parts.count(2))
                .plusMinutes(parts.count(3)).plusSeconds(parts.count(4));
        String fraction = parts.matcher.group(6);
        if (fraction != null) {
            long nanos = Long.parseLong(fraction + "0".repeat(9 - fraction.length()));
            duration = duration.plusNanos(parts.matcher.group(5).startsWith("-") ? -nanos : nanos);
        }
        return parts.isNegated() ? duration.negated() : duration;
    }

    static Period period(CharSequence text) {
        AmountText parts = new AmountText(text, "Period", "#Y#M#W#D");
        Period period = Period.ZERO.plusYears(parts.count(1)).plusMonths(parts.count(2))
                .plusDays(parts.count(3) * 7 + parts.count(4));
        return parts.isNegated() ? period.negated() : period;
    }
}
