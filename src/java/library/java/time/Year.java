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

public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {
    public static final int MIN_VALUE = -999_999_999;
    public static final int MAX_VALUE = 999_999_999;

    private final LocalDate firstDay;

    private Year(LocalDate firstDay) {
        this.firstDay = firstDay;
    }

    public static Year now() {
        return of(LocalDate.now().getYear());
    }

    public static Year of(int year) {
        return new Year(LocalDate.of(year, 1, 1));
    }

    public static Year from(TemporalAccessor temporal) {
        Temporals.require("Year", temporal, ChronoField.YEAR);
        return of(temporal.get(ChronoField.YEAR));
    }

    public static Year parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("u"));
    }

    public static Year parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, Year::from);
    }

    public static boolean isLeap(long year) {
        return Gregorian.isLeap(year);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public int getValue() {
        return firstDay.getYear();
    }

    public boolean isLeap() {
        return firstDay.isLeapYear();
    }

    public int length() {
        return firstDay.lengthOfYear();
    }

    public LocalDate atDay(int dayOfYear) {
        return firstDay.withDayOfYear(dayOfYear);
    }

    public YearMonth atMonth(int month) {
        return YearMonth.of(getValue(), month);
    }

    public YearMonth atMonth(Month month) {
        return YearMonth.of(getValue(), month);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field != null && isSupported(field.getBaseUnit());
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit known && known.isDateBased()
                && known.compareTo(ChronoUnit.YEARS) >= 0;
    }

    @Override
    public long getLong(TemporalField field) {
        return firstDay.getLong(Temporals.supported(this, field));
    }

    @Override
    public Year with(TemporalAdjuster adjuster) {
        return (Year) adjuster.adjustInto(this);
    }

    @Override
    public Year with(TemporalField field, long value) {
        return new Year(firstDay.with(Temporals.supported(this, field), value));
    }

    @Override
    public long until(Temporal end, TemporalUnit unit) {
        return firstDay.until(from(end).firstDay, Temporals.supported(this, unit));
    }

    @Override
    public int compareTo(Year other) {
        return firstDay.compareTo(other.firstDay);
    }

    public boolean isAfter(Year other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Year other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Year that && firstDay.equals(that.firstDay);
    }

    @Override
    public Year plus(TemporalAmount amount) {
        return (Year) amount.addTo(this);
    }

    @Override
    public Year plus(long amount, TemporalUnit unit) {
        return new Year(firstDay.plus(amount, Temporals.supported(this, unit)));
    }

    public Year plusYears(long years) {
        return plus(years, ChronoUnit.YEARS);
    }

    @Override
    public Year minus(TemporalAmount amount) {
        return (Year) amount.subtractFrom(this);
    }

    @Override
    public Year minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Year minusYears(long years) {
        return minus(years, ChronoUnit.YEARS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.YEAR, getValue());
    }

    @Override
    public int hashCode() {
        return getValue();
    }

    @Override
    public String toString() {
        return Integer.toString(getValue());
    }
}
