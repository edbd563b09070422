package java.time.chrono;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import jdk.internal.Temporals;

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
}
