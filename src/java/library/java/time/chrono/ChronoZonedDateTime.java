package java.time.chrono;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

@SuppressWarnings("unchecked")
public interface ChronoZonedDateTime<D extends ChronoLocalDate>
        extends Temporal, Comparable<ChronoZonedDateTime<?>> {
    ChronoLocalDateTime<D> toLocalDateTime();

    ZoneOffset getOffset();

    ZoneId getZone();

    default D toLocalDate() {
        return toLocalDateTime().toLocalDate();
    }

    default LocalTime toLocalTime() {
        return toLocalDateTime().toLocalTime();
    }

    default long toEpochSecond() {
        return toLocalDateTime().toEpochSecond(getOffset());
    }

    default Instant toInstant() {
        return toLocalDateTime().toInstant(getOffset());
    }

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return toLocalDate().isSupported(unit) || toLocalTime().isSupported(unit);
    }

    @Override
    ChronoZonedDateTime<D> with(TemporalField field, long value);

    @Override
    ChronoZonedDateTime<D> plus(long amount, TemporalUnit unit);

    @Override
    default long getLong(TemporalField field) {
        if (field == ChronoField.INSTANT_SECONDS) {
            return toEpochSecond();
        }
        return field == ChronoField.OFFSET_SECONDS ? getOffset().getTotalSeconds()
                : toLocalDateTime().getLong(field);
    }

    @Override
    default ChronoZonedDateTime<D> with(TemporalAdjuster adjuster) {
        return (ChronoZonedDateTime<D>) adjuster.adjustInto(this);
    }

    @Override
    default ChronoZonedDateTime<D> plus(TemporalAmount amount) {
        return (ChronoZonedDateTime<D>) amount.addTo(this);
    }

    @Override
    default ChronoZonedDateTime<D> minus(TemporalAmount amount) {
        return (ChronoZonedDateTime<D>) amount.subtractFrom(this);
    }

    @Override
    default ChronoZonedDateTime<D> minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    @Override
    default int compareTo(ChronoZonedDateTime<?> other) {
        int order = toInstant().compareTo(other.toInstant());
        if (order == 0) {
            order = toLocalDateTime().compareTo(other.toLocalDateTime());
        }
        return order != 0 ? order : getZone().getId().compareTo(other.getZone().getId());
    }

    default boolean isAfter(ChronoZonedDateTime<?> other) {
        return toInstant().isAfter(other.toInstant());
    }

    default boolean isBefore(ChronoZonedDateTime<?> other) {
        return toInstant().isBefore(other.toInstant());
    }

    default boolean isEqual(ChronoZonedDateTime<?> other) {
        return toInstant().equals(other.toInstant());
    }

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
