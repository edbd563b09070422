package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoZonedDateTime;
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
import jdk.internal.Temporals;

/** No zone here changes its offset, so the arithmetic is that of the local time. */
public final class ZonedDateTime implements Temporal, ChronoZonedDateTime<LocalDate>, Serializable {
    private final LocalDateTime local;
    private final ZoneOffset offset;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        this.local = local;
        this.zone = zone;
        offset = zone.offsetAt(local.toEpochSecond(ZoneOffset.UTC));
    }

    public static ZonedDateTime now() {
        return now(ZoneId.systemDefault());
    }

    public static ZonedDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        return new ZonedDateTime(local, zone);
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(date.atTime(time), zone);
    }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano,
            ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone);
    }

    public static ZonedDateTime from(TemporalAccessor temporal) {
        ZoneId zone = temporal.query(new Temporals.ZoneQuery());
        if (zone == null || !temporal.isSupported(ChronoField.INSTANT_SECONDS)) {
            throw Temporals.unobtainable("ZonedDateTime", temporal);
        }
        return ofInstant(Instant.from(temporal), zone);
    }

    public static ZonedDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
    }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, ZonedDateTime::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    @Override
    public LocalDateTime toLocalDateTime() {
        return local;
    }

    @Override
    public LocalDate toLocalDate() {
        return local.toLocalDate();
    }

    @Override
    public ZoneOffset getOffset() {
        return offset;
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    public ZonedDateTime withZoneSameInstant(ZoneId newZone) {
        return ofInstant(toInstant(), newZone);
    }

    public ZonedDateTime withZoneSameLocal(ZoneId newZone) {
        return of(local, newZone);
    }

    public int getYear() {
        return local.getYear();
    }

    public int getMonthValue() {
        return local.getMonthValue();
    }

    public Month getMonth() {
        return local.getMonth();
    }

    public int getDayOfMonth() {
        return local.getDayOfMonth();
    }

    public int getDayOfYear() {
        return local.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return local.getDayOfWeek();
    }

    public int getHour() {
        return local.getHour();
    }

    public int getMinute() {
        return local.getMinute();
    }

    public int getSecond() {
        return local.getSecond();
    }

    public int getNano() {
        return local.getNano();
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField;
    }

    @Override
    public ValueRange range(TemporalField field) {
        return local.isSupported(field) ? local.range(field) : field.range();
    }

    @Override
    public ZonedDateTime with(TemporalAdjuster adjuster) {
        return (ZonedDateTime) adjuster.adjustInto(this);
    }

    @Override
    public ZonedDateTime with(TemporalField field, long value) {
        if (field == ChronoField.INSTANT_SECONDS) {
            return plusSeconds(value - toEpochSecond());
        }
        return field == ChronoField.OFFSET_SECONDS ? this : of(local.with(field, value), zone);
    }

    public ZonedDateTime truncatedTo(TemporalUnit unit) {
        return of(local.truncatedTo(unit), zone);
    }

    @Override
    public ZonedDateTime plus(TemporalAmount amount) {
        return (ZonedDateTime) amount.addTo(this);
    }

    @Override
    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        return of(local.plus(amount, unit), zone);
    }

    public ZonedDateTime plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public ZonedDateTime plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    public ZonedDateTime plusWeeks(long weeks) {
        return plus(weeks, ChronoUnit.WEEKS);
    }

    public ZonedDateTime plusDays(long days) {
        return plus(days, ChronoUnit.DAYS);
    }

    public ZonedDateTime plusHours(long hours) {
        return plus(hours, ChronoUnit.HOURS);
    }

    public ZonedDateTime plusMinutes(long minutes) {
        return plus(minutes, ChronoUnit.MINUTES);
    }

    public ZonedDateTime plusSeconds(long seconds) {
        return plus(seconds, ChronoUnit.SECONDS);
    }

    public ZonedDateTime plusNanos(long nanos) {
        return plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public ZonedDateTime minus(TemporalAmount amount) {
        return (ZonedDateTime) amount.subtractFrom(this);
    }

    @Override
    public ZonedDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public ZonedDateTime minusYears(long years) {
        return minus(years, ChronoUnit.YEARS);
    }

    public ZonedDateTime minusMonths(long months) {
        return minus(months, ChronoUnit.MONTHS);
    }

    public ZonedDateTime minusWeeks(long weeks) {
        return minus(weeks, ChronoUnit.WEEKS);
    }

    public ZonedDateTime minusDays(long days) {
        return minus(days, ChronoUnit.DAYS);
    }

    public ZonedDateTime minusHours(long hours) {
        return minus(hours, ChronoUnit.HOURS);
    }

    public ZonedDateTime minusMinutes(long minutes) {
        return minus(minutes, ChronoUnit.MINUTES);
    }

    public ZonedDateTime minusSeconds(long seconds) {
        return minus(seconds, ChronoUnit.SECONDS);
    }

    public ZonedDateTime minusNanos(long nanos) {
        return minus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return local.until(from(end).withZoneSameInstant(zone).local, unit);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ZonedDateTime that && local.equals(that.local) && zone.equals(that.zone);
    }

    @Override
    public int hashCode() {
        return local.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
    }

    @Override
    public String toString() {
        return local.toString() + offset + (zone == offset ? "" : "[" + zone + "]");
    }
}
