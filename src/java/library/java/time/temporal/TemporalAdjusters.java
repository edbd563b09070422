package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> adjuster) {
        return temporal -> temporal.with(adjuster.apply(LocalDate.from(temporal)));
    }

    private static TemporalAdjuster last(ChronoField field) {
        return temporal -> temporal.with(field, temporal.range(field).getMaximum());
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return temporal -> temporal.with(ChronoField.DAY_OF_MONTH, 1);
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return last(ChronoField.DAY_OF_MONTH);
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return temporal -> temporal.with(firstDayOfMonth()).plus(1, ChronoUnit.MONTHS);
    }

    public static TemporalAdjuster firstDayOfYear() {
        return temporal -> temporal.with(ChronoField.DAY_OF_YEAR, 1);
    }

    public static TemporalAdjuster lastDayOfYear() {
        return last(ChronoField.DAY_OF_YEAR);
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return temporal -> temporal.with(firstDayOfYear()).plus(1, ChronoUnit.YEARS);
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(1, day);
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(-1, day);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
        if (ordinal < 0) {
            return temporal -> temporal.with(lastDayOfMonth()).with(previousOrSame(day))
                    .plus(ordinal + 1L, ChronoUnit.WEEKS);
        }
        return temporal -> temporal.with(firstDayOfMonth()).with(nextOrSame(day))
                .plus(ordinal - 1L, ChronoUnit.WEEKS);
    }

    /** Goes forward (1) or back (-1) to a day of the week, by no fewer days than {@code least}. */
    private static TemporalAdjuster toward(DayOfWeek day, int direction, int least) {
        int wanted = day.getValue();
        return temporal -> {
            int distance = direction * (wanted - temporal.get(ChronoField.DAY_OF_WEEK));
            return temporal.plus(direction * (Math.floorMod(distance - least, 7) + least), ChronoUnit.DAYS);
        };
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return toward(day, 1, 1);
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) {
        return toward(day, 1, 0);
    }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return toward(day, -1, 1);
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) {
        return toward(day, -1, 0);
    }
}
