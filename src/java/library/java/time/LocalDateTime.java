package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Objects;
import jdk.internal.Temporals;

public final class LocalDateTime
        implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable {
    public static final LocalDateTime MIN = new LocalDateTime(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = new LocalDateTime(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() {
        return now(ZoneOffset.UTC);
    }

    public static LocalDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(Objects.requireNonNull(date, "date"), Objects.requireNonNull(time, "time"));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second,
            int nano) {
        return LocalDate.of(year, month, day).atTime(hour, minute, second, nano);
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        long seconds = instant.getEpochSecond();
        return ofEpochSecond(seconds, instant.getNano(), zone.offsetAt(seconds));
    }

    public static LocalDateTime ofEpochSecond(long epochSecond, int nano, ZoneOffset offset) {
        long local = epochSecond + offset.getTotalSeconds();
        return new LocalDateTime(LocalDate.ofEpochDay(Math.floorDiv(local, Temporals.SECONDS_PER_DAY)),
                LocalTime.ofSecondOfDay(Math.floorMod(local, Temporals.SECONDS_PER_DAY)).withNano(nano));
    }

    public static LocalDateTime from(TemporalAccessor temporal) {
        Temporals.require("LocalDateTime", temporal, ChronoField.EPOCH_DAY, ChronoField.NANO_OF_DAY);
        return new LocalDateTime(LocalDate.from(temporal), LocalTime.from(temporal));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDateTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    @Override
    public LocalDate toLocalDate() {
        return date;
    }

    @Override
    public LocalTime toLocalTime() {
        return time;
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return date.isSupported(field) || time.isSupported(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return field.isTimeBased() ? time.getLong(field) : date.getLong(field);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return field.isTimeBased() ? time.range(field) : date.range(field);
    }

    @Override
    public LocalDateTime with(TemporalAdjuster adjuster) {
        return (LocalDateTime) adjuster.adjustInto(this);
    }

    @Override
    public LocalDateTime with(TemporalField field, long value) {
        return field.isTimeBased() ? of(date, time.with(field, value)) : of(date.with(field, value), time);
    }

    public LocalDateTime withYear(int year) {
        return of(date.withYear(year), time);
    }

    public LocalDateTime withMonth(int month) {
        return of(date.withMonth(month), time);
    }

    public LocalDateTime withDayOfMonth(int dayOfMonth) {
        return of(date.withDayOfMonth(dayOfMonth), time);
    }

    public LocalDateTime withDayOfYear(int dayOfYear) {
        return of(date.withDayOfYear(dayOfYear), time);
    }

    public LocalDateTime withHour(int hour) {
        return of(date, time.withHour(hour));
    }

    public LocalDateTime withMinute(int minute) {
        return of(date, time.withMinute(minute));
    }

    public LocalDateTime withSecond(int second) {
        return of(date, time.withSecond(second));
    }

    public LocalDateTime withNano(int nano) {
        return of(date, time.withNano(nano));
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return of(date, time.truncatedTo(unit));
    }

    @Override
    public LocalDateTime plus(TemporalAmount amount) {
        return (LocalDateTime) amount.addTo(this);
    }

    @Override
    public LocalDateTime plus(long amount, TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            return of(date.plus(amount, unit), time);
        }
        LocalTime later = time.plus(amount, unit);
        long days = Math.floorDiv(amount, Temporals.NANOS_PER_DAY / unit.getDuration().toNanos());
        return of(date.plusDays(later.isBefore(time) ? days + 1 : days), later);
    }

    public LocalDateTime plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public LocalDateTime plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public LocalDateTime plusWeeks(long weeks) {
        return plus(weeks, ChronoUnit.WEEKS);
    }

    public LocalDateTime plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public LocalDateTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public LocalDateTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public LocalDateTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public LocalDateTime plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public LocalDateTime minus(TemporalAmount amount) {
        return (LocalDateTime) amount.subtractFrom(this);
    }

    @Override
    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDateTime minusYears(long years) {
        return minus(years, ChronoUnit.YEARS);
    }

    public LocalDateTime minusMonths(long months) {
        return minus(months, ChronoUnit.MONTHS);
    }

    public LocalDateTime minusWeeks(long weeks) {
        return minus(weeks, ChronoUnit.WEEKS);
    }

    public LocalDateTime minusDays(long days) {
        return minus(days, ChronoUnit.DAYS);
    }

    public LocalDateTime minusHours(long hours) {
        return minus(hours, ChronoUnit.HOURS);
    }

    public LocalDateTime minusMinutes(long minutes) {
        return minus(minutes, ChronoUnit.MINUTES);
    }

    public LocalDateTime minusSeconds(long seconds) {
        return minus(seconds, ChronoUnit.SECONDS);
    }

    public LocalDateTime minusNanos(long nanos) {
        return minus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public long until(Temporal endTime, TemporalUnit unit) {
        LocalDateTime end = from(endTime);
        if (unit.isTimeBased()) {
            return toInstant(ZoneOffset.UTC).until(end.toInstant(ZoneOffset.UTC), unit);
        }
        // A last day that is not complete does not count.
        int direction = Integer.signum(end.date.compareTo(date));
        boolean isShort = end.time.compareTo(time) * direction < 0;
        return date.until(isShort ? end.date.minusDays(direction) : end.date, unit);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalDateTime that && date.equals(that.date) && time.equals(that.time);
    }

    @Override
    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    @Override
    public String toString() {
        return date + "T" + time;
    }
}
