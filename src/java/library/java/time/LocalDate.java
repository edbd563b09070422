package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Objects;
import java.util.stream.Stream;
import jdk.internal.Gregorian;
import jdk.internal.Host;
import jdk.internal.Nulls;
import jdk.internal.Temporals;

public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {
    public static final LocalDate MIN = new LocalDate(-999_999_999, 1, 1);
    public static final LocalDate MAX = new LocalDate(999_999_999, 12, 31);
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() {
        return ofEpochDay(Math.floorDiv(Host.currentTimeMillis(), Temporals.SECONDS_PER_DAY * 1000));
    }

    public static LocalDate now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalDate();
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, Objects.requireNonNull(month, "month").getValue(), day);
    }

    public static LocalDate of(int year, int month, int day) {
        if (year < MIN.year || year > MAX.year || month < 1 || month > 12 || day < 1
                || day > Gregorian.monthLength(month, Gregorian.isLeap(year))) {
            throw invalid(year, month, day);
        }
        return new LocalDate(year, month, day);
    }

    private static RuntimeException invalid(int year, int month, int day) {
        ChronoField.YEAR.checkValidValue(year);
        ChronoField.MONTH_OF_YEAR.checkValidValue(month);
        ChronoField.DAY_OF_MONTH.checkValidValue(day);
        return day == 29 ? notLeap("February 29", year)
                : new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    private static RuntimeException notLeap(String day, int year) {
        return new DateTimeException("Invalid date '" + day + "' as '" + year + "' is not a leap year");
    }

    public static LocalDate ofYearDay(int year, int dayOfYear) {
        LocalDate first = of(year, 1, 1);
        if (ChronoField.DAY_OF_YEAR.checkValidValue(dayOfYear) > first.lengthOfYear()) {
            throw notLeap("DayOfYear 366", year);
        }
        return first.plusDays(dayOfYear - 1);
    }

    public static LocalDate ofEpochDay(long epochDay) {
        Gregorian date = new Gregorian(epochDay == (int) epochDay ? epochDay : checkedEpochDay(epochDay));
        return new LocalDate((int) date.year, date.month, date.day);
    }

    private static long checkedEpochDay(long epochDay) {
        return ChronoField.EPOCH_DAY.checkValidValue(epochDay);
    }

    public static LocalDate from(TemporalAccessor temporal) {
        if (Objects.requireNonNull(temporal, "temporal") instanceof LocalDate date) {
            return date;
        }
        Temporals.require("LocalDate", temporal, ChronoField.EPOCH_DAY);
        return ofEpochDay(temporal.getLong(ChronoField.EPOCH_DAY));
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDate::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return (int) (toEpochDay() - Gregorian.epochDay(year, 1, 0));
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.of(Gregorian.weekday(toEpochDay()));
    }

    public boolean isLeapYear() {
        return Gregorian.isLeap(year);
    }

    @Override
    public int lengthOfMonth() {
        return Gregorian.monthLength(month, isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    @Override
    public long toEpochDay() {
        return Gregorian.epochDay(year, month, day);
    }

    long monthsSinceYearZero() {
        return year * 12L + month - 1;
    }

    @Override
    public long getLong(TemporalField field) {
        return DateFields.get(this, Temporals.supported(this, field));
    }

    @Override
    public ValueRange range(TemporalField field) {
        return DateFields.range(this, Temporals.supported(this, field));
    }

    @Override
    public LocalDate with(TemporalAdjuster adjuster) {
        return (LocalDate) adjuster.adjustInto(this);
    }

    @Override
    public LocalDate with(TemporalField field, long value) {
        return DateFields.with(this, Temporals.supported(this, field), value);
    }

    /** Keeps the day, unless that month is too short for it. */
    private LocalDate inMonth(long newYear, int newMonth) {
        int checkedYear = newYear == (short) newYear ? (int) newYear : checkedYear(newYear);
        return of(checkedYear, newMonth,
                Math.min(day, Gregorian.monthLength(newMonth, Gregorian.isLeap(newYear))));
    }

    private static int checkedYear(long year) {
        return ChronoField.YEAR.checkValidIntValue(year);
    }

    public LocalDate withYear(int newYear) {
        return inMonth(newYear, month);
    }

    public LocalDate withMonth(int newMonth) {
        return inMonth(year, newMonth);
    }

    public LocalDate withDayOfMonth(int newDay) {
        return of(year, month, newDay);
    }

    public LocalDate withDayOfYear(int dayOfYear) {
        return ofYearDay(year, dayOfYear);
    }

    @Override
    public LocalDate plus(TemporalAmount amount) {
        return (LocalDate) amount.addTo(this);
    }

    @Override
    public LocalDate plus(long amount, TemporalUnit unit) {
        return DateFields.plus(this, amount, Temporals.supported(this, unit));
    }

    public LocalDate plusYears(long years) {
        return inMonth(year + years, month);
    }

    public LocalDate plusMonths(long months) {
        long total = monthsSinceYearZero() + months;
        return inMonth(Math.floorDiv(total, 12L), (int) Math.floorMod(total, 12L) + 1);
    }

    public LocalDate plusWeeks(long weeks) {
        return plusDays(Math.multiplyExact(weeks, 7L));
    }

    public LocalDate plusDays(long days) {
        long target = day + days;
        // Up to day 59, it falls in this month or the next.
        if (target < 1 || target > 59) {
            return ofEpochDay(Math.addExact(toEpochDay(), days));
        }
        int length = lengthOfMonth();
        return target <= length ? new LocalDate(year, month, (int) target)
                : plusMonths(1).withDayOfMonth((int) target - length);
    }

    @Override
    public LocalDate minus(TemporalAmount amount) {
        return (LocalDate) amount.subtractFrom(this);
    }

    @Override
    public LocalDate minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDate minusYears(long years) {
        return plusYears(-years);
    }

    public LocalDate minusMonths(long months) {
        return plusMonths(-months);
    }

    public LocalDate minusWeeks(long weeks) {
        return plusWeeks(-weeks);
    }

    public LocalDate minusDays(long days) {
        return plusDays(-days);
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return DateFields.between(this, from(end), Temporals.supported(this, unit));
    }

    long wholeMonthsUntil(LocalDate end) {
        long months = end.monthsSinceYearZero() - monthsSinceYearZero();
        return months > 0 && end.day < day ? months - 1 : months < 0 && end.day > day ? months + 1 : months;
    }

    public Period until(ChronoLocalDate endDate) {
        LocalDate end = from(endDate);
        long months = wholeMonthsUntil(end);
        long days = end.day - day;
        if (days < 0 && isBefore(end)) {
            days = end.toEpochDay() - plusMonths(months).toEpochDay();
        } else if (days > 0 && isAfter(end)) {
            days -= end.lengthOfMonth();
        }
        return Period.of((int) (months / 12), (int) (months % 12), (int) days);
    }

    public Stream<LocalDate> datesUntil(LocalDate end) {
        if (end.isBefore(this)) {
            throw new IllegalArgumentException(end + " < " + this);
        }
        return Stream.iterate(this, date -> date.isBefore(end), date -> date.plusDays(1));
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(LocalTime.of(hour, minute));
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) {
        return atTime(LocalTime.of(hour, minute, second, nano));
    }

    public LocalDateTime atStartOfDay() {
        return atTime(LocalTime.MIDNIGHT);
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        return atStartOfDay().atZone(zone);
    }

    @Override
    public int compareTo(ChronoLocalDate other) {
        LocalDate that = from(Nulls.receiver(other, "java.time.chrono.ChronoLocalDate.toEpochDay()", "other"));
        return year != that.year ? year - that.year : month != that.month ? month - that.month
                : day - that.day;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalDate that && day == that.day && month == that.month && year == that.year;
    }

    @Override
    public int hashCode() {
        return (year * 2048 + month * 64 + day) ^ (year & -2048);
    }

    @Override
    public String toString() {
        return Temporals.year(year, "+") + "-" + Gregorian.padded(month, 2) + "-" + Gregorian.padded(day, 2);
    }
}
