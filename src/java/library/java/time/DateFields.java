package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;

/** A date seen through fields and units. Years and months use it too, by way of their first day. */
final class DateFields {
    private DateFields() {}

    static long get(LocalDate date, ChronoField field) {
        int year = date.getYear();
        return switch (field) {
            case DAY_OF_WEEK -> date.getDayOfWeek().getValue();
            case ALIGNED_DAY_OF_WEEK_IN_MONTH -> (date.getDayOfMonth() - 1) % 7 + 1;
            case ALIGNED_DAY_OF_WEEK_IN_YEAR -> (date.getDayOfYear() - 1) % 7 + 1;
            case DAY_OF_MONTH -> date.getDayOfMonth();
            case DAY_OF_YEAR -> date.getDayOfYear();
            case EPOCH_DAY -> date.toEpochDay();
            case ALIGNED_WEEK_OF_MONTH -> (date.getDayOfMonth() + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR -> (date.getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR -> date.getMonthValue();
            case PROLEPTIC_MONTH -> date.monthsSinceYearZero();
            case YEAR_OF_ERA -> year > 0 ? year : 1 - year;
            case YEAR -> year;
            default -> year > 0 ? 1 : 0;
        };
    }

    static ValueRange range(LocalDate date, ChronoField field) {
        return switch (field) {
            case DAY_OF_MONTH -> ValueRange.of(1, date.lengthOfMonth());
            case DAY_OF_YEAR -> ValueRange.of(1, date.lengthOfYear());
            case ALIGNED_WEEK_OF_MONTH -> ValueRange.of(1, (date.lengthOfMonth() + 6) / 7);
            case YEAR_OF_ERA -> ValueRange.of(1, date.getYear() > 0 ? Year.MAX_VALUE : Year.MAX_VALUE + 1);
            default -> field.range();
        };
    }

    static LocalDate with(LocalDate date, ChronoField field, long value) {
        long change = field.checkValidValue(value) - get(date, field);
        return switch (field) {
            case DAY_OF_MONTH -> date.withDayOfMonth((int) value);
            case DAY_OF_YEAR -> date.withDayOfYear((int) value);
            case YEAR_OF_ERA -> date.plusYears(date.getYear() > 0 ? change : -change);
            case ERA -> change == 0 ? date : date.withYear(1 - date.getYear());
            default -> plus(date, change, field.getBaseUnit());
        };
    }

    private static long monthsIn(TemporalUnit unit) {
        return unit.getDuration().getSeconds() / ChronoUnit.MONTHS.getDuration().getSeconds();
    }

    static LocalDate plus(LocalDate date, long amount, TemporalUnit unit) {
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS) {
            return unit == ChronoUnit.DAYS ? date.plusDays(amount) : date.plusWeeks(amount);
        }
        if (unit == ChronoUnit.ERAS) {
            return with(date, ChronoField.ERA, Math.addExact(get(date, ChronoField.ERA), amount));
        }
        return date.plusMonths(Math.multiplyExact(amount, monthsIn(unit)));
    }

    static long between(LocalDate start, LocalDate end, TemporalUnit unit) {
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS) {
            return (end.toEpochDay() - start.toEpochDay()) / (unit == ChronoUnit.DAYS ? 1 : 7);
        }
        if (unit == ChronoUnit.ERAS) {
            return get(end, ChronoField.ERA) - get(start, ChronoField.ERA);
        }
        return start.wholeMonthsUntil(end) / monthsIn(unit);
    }
}
