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
import jdk.internal.Temporals;

public final class LocalTime implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
    public static final LocalTime MIN = new LocalTime(0, 0, 0, 0);
    public static final LocalTime MAX = new LocalTime(23, 59, 59, 999_999_999);
    public static final LocalTime MIDNIGHT = MIN;
    public static final LocalTime NOON = new LocalTime(12, 0, 0, 0);

    private final int hour;
    private final int minute;
    private final int second;
    private final int nano;

    private LocalTime(int hour, int minute, int second, int nano) {
        this.hour = hour;
        this.minute = minute;
        this.second = second;
        this.nano = nano;
    }

    public static LocalTime now() {
        return LocalDateTime.now().toLocalTime();
    }

    public static LocalTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalTime();
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return new LocalTime(ChronoField.HOUR_OF_DAY.checkValidIntValue(hour),
                ChronoField.MINUTE_OF_HOUR.checkValidIntValue(minute),
                ChronoField.SECOND_OF_MINUTE.checkValidIntValue(second),
                ChronoField.NANO_OF_SECOND.checkValidIntValue(nano));
    }

    public static LocalTime ofSecondOfDay(long seconds) {
        return ofNanoOfDay(ChronoField.SECOND_OF_DAY.checkValidValue(seconds) * Temporals.NANOS_PER_SECOND);
    }

    public static LocalTime ofNanoOfDay(long nanos) {
        int seconds = (int) (ChronoField.NANO_OF_DAY.checkValidValue(nanos) / Temporals.NANOS_PER_SECOND);
        return new LocalTime(seconds / 3600, seconds / 60 % 60, seconds % 60,
                (int) (nanos % Temporals.NANOS_PER_SECOND));
    }

    public static LocalTime from(TemporalAccessor temporal) {
        Temporals.require("LocalTime", temporal, ChronoField.NANO_OF_DAY);
        return ofNanoOfDay(temporal.getLong(ChronoField.NANO_OF_DAY));
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getHour() {
        return hour;
    }

    public int getMinute() {
        return minute;
    }

    public int getSecond() {
        return second;
    }

    public int getNano() {
        return nano;
    }

    public int toSecondOfDay() {
        return hour * 3600 + minute * 60 + second;
    }

    public long toNanoOfDay() {
        return toSecondOfDay() * Temporals.NANOS_PER_SECOND + nano;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field != null && field.isTimeBased();
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit != null && unit.isTimeBased();
    }

    /**
     * Each field counts its unit within a cycle. Those of the clock's face call zero by the cycle's length.
     */
    @Override
    public long getLong(TemporalField field) {
        long first = range(field).getMinimum();
        long cycle = field.range().getMaximum() - first + 1;
        long count = toNanoOfDay() / field.getBaseUnit().getDuration().toNanos() % cycle;
        return count < first ? cycle : count;
    }

    @Override
    public LocalTime with(TemporalAdjuster adjuster) {
        return (LocalTime) adjuster.adjustInto(this);
    }

    @Override
    public LocalTime with(TemporalField field, long value) {
        Temporals.supported(this, field).checkValidValue(value);
        long cycle = field.range().getMaximum() - field.range().getMinimum() + 1;
        TemporalUnit unit = field.getBaseUnit();
        LocalTime start = unit.getDuration().getSeconds() == 0 ? truncatedTo(unit) : this;
        return start.plus(value % cycle - getLong(field) % cycle, unit);
    }

    public LocalTime withHour(int newHour) {
        return of(newHour, minute, second, nano);
    }

    public LocalTime withMinute(int newMinute) {
        return of(hour, newMinute, second, nano);
    }

    public LocalTime withSecond(int newSecond) {
        return of(hour, minute, newSecond, nano);
    }

    public LocalTime withNano(int newNano) {
        return of(hour, minute, second, newNano);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return ofNanoOfDay(toNanoOfDay() - toNanoOfDay() % Temporals.truncationNanos(unit));
    }

    @Override
    public LocalTime plus(TemporalAmount amount) {
        return (LocalTime) amount.addTo(this);
    }

    @Override
    public LocalTime plus(long amount, TemporalUnit unit) {
        long size = Temporals.supported(this, unit).getDuration().toNanos();
        long change = amount % (Temporals.NANOS_PER_DAY / size) * size;
        return ofNanoOfDay(Math.floorMod(toNanoOfDay() + change, Temporals.NANOS_PER_DAY));
    }

    public LocalTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public LocalTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public LocalTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public LocalTime plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public LocalTime minus(TemporalAmount amount) {
        return (LocalTime) amount.subtractFrom(this);
    }

    @Override
    public LocalTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalTime minusHours(long hours) {
        return minus(hours, ChronoUnit.HOURS);
    }

    public LocalTime minusMinutes(long minutes) {
        return minus(minutes, ChronoUnit.MINUTES);
    }

    public LocalTime minusSeconds(long seconds) {
        return minus(seconds, ChronoUnit.SECONDS);
    }

    public LocalTime minusNanos(long nanos) {
        return minus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return (from(end).toNanoOfDay() - toNanoOfDay())
                / Temporals.supported(this, unit).getDuration().toNanos();
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.NANO_OF_DAY, toNanoOfDay());
    }

    public LocalDateTime atDate(LocalDate date) {
        return LocalDateTime.of(date, this);
    }

    @Override
    public int compareTo(LocalTime other) {
        return Long.compare(toNanoOfDay(), other.toNanoOfDay());
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalTime that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(toNanoOfDay());
    }

    @Override
    public String toString() {
        String seconds = ":" + Gregorian.padded(second, 2) + Temporals.fraction(nano, 3);
        return Gregorian.padded(hour, 2) + ":" + Gregorian.padded(minute, 2)
                + (second == 0 && nano == 0 ? "" : seconds);
    }
}
