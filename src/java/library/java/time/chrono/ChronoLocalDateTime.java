package java.time.chrono;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import jdk.internal.Temporals;

@SuppressWarnings("unchecked")
public interface ChronoLocalDateTime<D extends ChronoLocalDate>
        extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDateTime<?>> {
    D toLocalDate();

    LocalTime toLocalTime();

    default long toEpochSecond(ZoneOffset offset) {
        return toLocalDate().toEpochDay() * Temporals.SECONDS_PER_DAY + toLocalTime().toSecondOfDay()
                - offset.getTotalSeconds();
    }

    default Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), toLocalTime().getNano());
    }

    @Override
    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(toLocalDate()).with(toLocalTime());
    }

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return toLocalDate().isSupported(unit) || toLocalTime().isSupported(unit);
    }

    @Override
    ChronoLocalDateTime<D> with(TemporalField field, long value);

    @Override
    ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit);

    @Override
    default ChronoLocalDateTime<D> with(TemporalAdjuster adjuster) {
        return (ChronoLocalDateTime<D>) adjuster.adjustInto(this);
    }

    @Override
    default ChronoLocalDateTime<D> plus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.addTo(this);
    }

    @Override
    default ChronoLocalDateTime<D> minus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.subtractFrom(this);
    }

    @Override
    default ChronoLocalDateTime<D> minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    @Override
    default int compareTo(ChronoLocalDateTime<?> other) {
        int byDate = toLocalDate().compareTo(other.toLocalDate());
        return byDate != 0 ? byDate : toLocalTime().compareTo(other.toLocalTime());
    }

    default boolean isAfter(ChronoLocalDateTime<?> other) {
        return compareTo(other) > 0;
    }

    default boolean isBefore(ChronoLocalDateTime<?> other) {
        return compareTo(other) < 0;
    }

    default boolean isEqual(ChronoLocalDateTime<?> other) {
        return compareTo(other) == 0;
    }

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
