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

public final class YearMonth implements Temporal, TemporalAdjuster, Comparable<YearMonth>, Serializable {
    private final LocalDate firstDay;

    private YearMonth(LocalDate firstDay) {
        this.firstDay = firstDay;
    }

    public static YearMonth now() {
        return new YearMonth(LocalDate.now().withDayOfMonth(1));
    }

    public static YearMonth of(int year, int month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth of(int year, Month month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth from(TemporalAccessor temporal) {
        Temporals.require("YearMonth", temporal, ChronoField.YEAR, ChronoField.MONTH_OF_YEAR);
        return of(temporal.get(ChronoField.YEAR), temporal.get(ChronoField.MONTH_OF_YEAR));
    }

    public static YearMonth parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("uuuu-MM"));
    }

    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, YearMonth::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getYear() {
        return firstDay.getYear();
    }

    public int getMonthValue() {
        return firstDay.getMonthValue();
    }

    public Month getMonth() {
        return firstDay.getMonth();
    }

    public boolean isLeapYear() {
        return firstDay.isLeapYear();
    }

    public boolean isValidDay(int day) {
        return day >= 1 && day <= lengthOfMonth();
    }

    public int lengthOfMonth() {
        return firstDay.lengthOfMonth();
    }

    public int lengthOfYear() {
        return firstDay.lengthOfYear();
    }

    public LocalDate atDay(int day) {
        return firstDay.withDayOfMonth(day);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    public YearMonth withYear(int year) {
        return of(year, getMonthValue());
    }

    public YearMonth withMonth(int month) {
        return of(getYear(), month);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field != null && isSupported(field.getBaseUnit());
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit known && known.isDateBased()
                && known.compareTo(ChronoUnit.MONTHS) >= 0;
    }

    @Override
    public long getLong(TemporalField field) {
        return firstDay.getLong(Temporals.supported(this, field));
    }

    @Override
    public YearMonth with(TemporalAdjuster adjuster) {
        return (YearMonth) adjuster.adjustInto(this);
    }

    @Override
    public YearMonth with(TemporalField field, long value) {
        return new YearMonth(firstDay.with(Temporals.supported(this, field), value));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return firstDay.until(from(end).firstDay, Temporals.supported(this, unit));
    }

    @Override
    public int compareTo(YearMonth other) {
        return firstDay.compareTo(other.firstDay);
    }

    public boolean isAfter(YearMonth other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(YearMonth other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof YearMonth that && firstDay.equals(that.firstDay);
    }

    @Override
    public YearMonth plus(TemporalAmount amount) {
        return (YearMonth) amount.addTo(this);
    }

    @Override
    public YearMonth plus(long amount, TemporalUnit unit) {
        return new YearMonth(firstDay.plus(amount, Temporals.supported(this, unit)));
    }

    public YearMonth plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    public YearMonth plusMonths(long months) {
        return plus(months, ChronoUnit.MONTHS);
    }

    @Override
    public YearMonth minus(TemporalAmount amount) {
        return (YearMonth) amount.subtractFrom(this);
    }

    @Override
    public YearMonth minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public YearMonth minusYears(long years) {
        return minus(years, ChronoUnit.YEARS);
    }

    public YearMonth minusMonths(long months) {
        return minus(months, ChronoUnit.MONTHS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.PROLEPTIC_MONTH, firstDay.monthsSinceYearZero());
    }

    @Override
    public int hashCode() {
        return getYear() ^ getMonthValue() << 27;
    }

    @Override
    public String toString() {
        return Temporals.year(getYear(), "") + "-" + Gregorian.padded(getMonthValue(), 2);
    }
}
