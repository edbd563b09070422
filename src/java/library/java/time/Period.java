package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import jdk.internal.Temporals;

public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(long years, long months, long days) {
        this.years = Math.toIntExact(years);
        this.months = Math.toIntExact(months);
        this.days = Math.toIntExact(days);
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }

    public static Period ofYears(int years) {
        return new Period(years, 0, 0);
    }

    public static Period ofMonths(int months) {
        return new Period(0, months, 0);
    }

    public static Period ofWeeks(int weeks) {
        return new Period(0, 0, weeks * 7L);
    }

    public static Period ofDays(int days) {
        return new Period(0, 0, days);
    }

    public static Period between(LocalDate startDateInclusive, LocalDate end) {
        return startDateInclusive.until(end);
    }

    public static Period from(TemporalAmount amount) {
        if (!(amount instanceof Period period)) {
            throw new DateTimeException("Unit must be Years, Months or Days, but was "
                    + amount.getUnits().get(0));
        }
        return period;
    }

    public static Period parse(CharSequence text) {
        return AmountText.period(text);
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return years * 12L + months;
    }

    public boolean isZero() {
        return equals(ZERO);
    }

    public boolean isNegative() {
        return years < 0 || months < 0 || days < 0;
    }

    @Override
    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) {
            throw Temporals.unsupported(unit);
        }
        return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS);
    }

    public Period withYears(int newYears) {
        return new Period(newYears, months, days);
    }

    public Period withMonths(int newMonths) {
        return new Period(years, newMonths, days);
    }

    public Period withDays(int newDays) {
        return new Period(years, months, newDays);
    }

    public Period plus(TemporalAmount amount) {
        Period other = from(amount);
        return plusYears(other.years).plusMonths(other.months).plusDays(other.days);
    }

    public Period plusYears(long amount) {
        return new Period(years + amount, months, days);
    }

    public Period plusMonths(long amount) {
        return new Period(years, months + amount, days);
    }

    public Period plusDays(long amount) {
        return new Period(years, months, days + amount);
    }

    public Period minus(TemporalAmount amount) {
        return plus(from(amount).negated());
    }

    public Period minusYears(long amount) {
        return plusYears(-amount);
    }

    public Period minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public Period minusDays(long amount) {
        return plusDays(-amount);
    }

    public Period multipliedBy(int factor) {
        return new Period((long) years * factor, (long) months * factor, (long) days * factor);
    }

    public Period negated() {
        return multipliedBy(-1);
    }

    public Period normalized() {
        return new Period(toTotalMonths() / 12, toTotalMonths() % 12, days);
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        Temporal later = toTotalMonths() == 0 ? temporal
                : months == 0 ? temporal.plus(years, ChronoUnit.YEARS)
                : temporal.plus(toTotalMonths(), ChronoUnit.MONTHS);
        return days == 0 ? later : later.plus(days, ChronoUnit.DAYS);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Period that && years == that.years && months == that.months
                && days == that.days;
    }

    @Override
    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    @Override
    public String toString() {
        return "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M")
                + (days == 0 && !isZero() ? "" : days + "D");
    }
}
