package java.time.chrono;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
    int lengthOfMonth();

    default long toEpochDay() {
        return getLong(ChronoField.EPOCH_DAY);
    }

    @Override
    default boolean isSupported(TemporalField field) {
        return field != null && field.isDateBased();
    }

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return unit != null && unit.isDateBased();
    }

    @Override
    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.EPOCH_DAY, toEpochDay());
    }

    @Override
    default int compareTo(ChronoLocalDate other) {
        return Long.compare(toEpochDay(), other.toEpochDay());
    }

    default boolean isAfter(ChronoLocalDate other) {
        return compareTo(other) > 0;
    }

    default boolean isBefore(ChronoLocalDate other) {
        return compareTo(other) < 0;
    }

    default boolean isEqual(ChronoLocalDate other) {
        return compareTo(other) == 0;
    }
}
