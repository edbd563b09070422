package java.time.chrono;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import jdk.internal.Temporals;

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
    default ChronoLocalDate with(TemporalField field, long value) {
        throw Temporals.unsupported(field);
    }

    @Override
    default ChronoLocalDate plus(long amount, TemporalUnit unit) {
        throw Temporals.unsupported(unit);
    }

    @Override
    default ChronoLocalDate with(TemporalAdjuster adjuster) {
        return (ChronoLocalDate) adjuster.adjustInto(this);
    }

    @Override
    default ChronoLocalDate plus(TemporalAmount amount) {
        return (ChronoLocalDate) amount.addTo(this);
    }

    @Override
    default ChronoLocalDate minus(TemporalAmount amount) {
        return (ChronoLocalDate) amount.subtractFrom(this);
    }

    @Override
    default ChronoLocalDate minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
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

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
