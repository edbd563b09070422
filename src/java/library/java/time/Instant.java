package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import jdk.internal.Gregorian;
import jdk.internal.Host;
import jdk.internal.Temporals;

public final class Instant implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);
    public static final Instant MIN = new Instant(Duration.ofSeconds(-31_557_014_167_219_200L));
    public static final Instant MAX = new Instant(Duration.ofSeconds(31_556_889_864_403_199L, 999_999_999));

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        this.sinceEpoch = sinceEpoch;
    }

    private static Instant of(Duration sinceEpoch) {
        if (sinceEpoch.compareTo(MIN.sinceEpoch) < 0 || sinceEpoch.compareTo(MAX.sinceEpoch) > 0) {
            throw new DateTimeException("Instant exceeds minimum or maximum instant");
        }
        return new Instant(sinceEpoch);
    }

    public static Instant now() {
        return ofEpochMilli(Host.currentTimeMillis());
    }

    public static Instant ofEpochMilli(long millis) {
        return new Instant(Duration.ofMillis(millis));
    }

    public static Instant ofEpochSecond(long seconds) {
        return of(Duration.ofSeconds(seconds));
    }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return of(Duration.ofSeconds(seconds, nanos));
    }

    public static Instant from(TemporalAccessor temporal) {
        if (temporal instanceof Instant instant) {
            return instant;
        }
        Temporals.require("Instant", temporal, ChronoField.INSTANT_SECONDS);
        return ofEpochSecond(temporal.getLong(ChronoField.INSTANT_SECONDS),
                temporal.getLong(ChronoField.NANO_OF_SECOND));
    }

    public static Instant parse(CharSequence text) {
        return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from);
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return Math.addExact(Math.multiplyExact(getEpochSecond(), 1000L), getNano() / 1_000_000L);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS
                || field != null && field.getRangeUnit() == ChronoUnit.SECONDS;
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit == ChronoUnit.DAYS || unit != null && unit.isTimeBased();
    }

    @Override
    public long getLong(TemporalField field) {
        return Temporals.supported(this, field) == ChronoField.INSTANT_SECONDS ? getEpochSecond()
                : getNano() / field.getBaseUnit().getDuration().getNano();
    }

    @Override
    public Instant with(TemporalAdjuster adjuster) {
        return (Instant) adjuster.adjustInto(this);
    }

    @Override
    public Instant with(TemporalField field, long value) {
        Temporals.supported(this, field).checkValidValue(value);
        return field == ChronoField.INSTANT_SECONDS ? ofEpochSecond(value, getNano())
                : ofEpochSecond(getEpochSecond()).plus(value, field.getBaseUnit());
    }

    private LocalTime timeOfDay() {
        return LocalTime.ofSecondOfDay(Math.floorMod(getEpochSecond(), Temporals.SECONDS_PER_DAY))
                .withNano(getNano());
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return minusNanos(timeOfDay().toNanoOfDay() % Temporals.truncationNanos(unit));
    }

    @Override
    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    @Override
    public Instant plus(long amount, TemporalUnit unit) {
        return of(sinceEpoch.plus(amount, Temporals.supported(this, unit)));
    }

    public Instant plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public Instant plusMillis(long millis) {
        return plus(millis, ChronoUnit.MILLIS);
    }

    public Instant plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    @Override
    public Instant minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Instant minusSeconds(long seconds) {
        return minus(seconds, ChronoUnit.SECONDS);
    }

    public Instant minusMillis(long millis) {
        return minus(millis, ChronoUnit.MILLIS);
    }

    public Instant minusNanos(long nanos) {
        return minus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return from(end).sinceEpoch.minus(sinceEpoch).count(Temporals.supported(this, unit).getDuration());
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.INSTANT_SECONDS, getEpochSecond())
                .with(ChronoField.NANO_OF_SECOND, getNano());
    }

    @Override
    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Instant that && sinceEpoch.equals(that.sinceEpoch);
    }

    @Override
    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    @Override
    public String toString() {
        // The first and the last instants lie a year beyond what a LocalDate can hold.
        Gregorian date = new Gregorian(Math.floorDiv(getEpochSecond(), Temporals.SECONDS_PER_DAY));
        LocalTime time = timeOfDay();
        return Temporals.year((int) date.year, "+") + "-" + Gregorian.padded(date.month, 2) + "-"
                + Gregorian.padded(date.day, 2) + "T" + time
                + (time.getSecond() + getNano() == 0 ? ":00Z" : "Z");
    }
}
