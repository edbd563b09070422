import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;

class Main {
    static final LocalDate DATE = LocalDate.of(2024, 1, 31);

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void creation() {
        show(DATE, LocalDate.ofYearDay(2024, 60), LocalDate.ofEpochDay(-1), LocalDate.of(-5, Month.MAY, 1),
                LocalDate.MAX);
        show(LocalDate.now().isAfter(LocalDate.MIN), Year.now().getValue() >= 1970, DATE.hashCode());
        attempt(() -> LocalDate.of(2023, 2, 29));
        attempt(() -> LocalDate.of(2023, 4, 31));
        attempt(() -> LocalDate.of(2023, 13, 1));
        attempt(() -> LocalDate.of(10, 5, 2023));
        attempt(() -> LocalDate.ofYearDay(2023, 366));
        attempt(() -> LocalDate.MAX.plusDays(1));
    }

    static void parts() {
        show(DATE.getYear(), DATE.getMonth(), DATE.getMonthValue(), DATE.getDayOfMonth(),
                DATE.getDayOfWeek());
        show(DATE.getDayOfYear(), DATE.isLeapYear(), DATE.lengthOfMonth(), DATE.lengthOfYear(),
                DATE.toEpochDay());
        show(DATE.withYear(1999), DATE.withMonth(2), DATE.withDayOfMonth(2), DATE.withDayOfYear(100));
        for (ChronoField field : ChronoField.values()) {
            attempt(() -> DATE.get(field) + " " + DATE.range(field) + " " + DATE.with(field, 1));
        }
    }

    static void arithmetic() {
        show(DATE.plusDays(30), DATE.plusWeeks(5), DATE.plusMonths(1), DATE.plusMonths(1).plusYears(1));
        show(DATE.minusDays(31), DATE.minusWeeks(5), DATE.minusMonths(14), DATE.minusYears(2024));
        LocalDate other = LocalDate.of(1999, 12, 25);
        for (ChronoUnit unit : ChronoUnit.values()) {
            attempt(() -> unit.between(other, DATE) + " " + DATE.until(other, unit) + " "
                    + DATE.minus(1, unit));
        }
        show(DATE.compareTo(other), DATE.isBefore(other), DATE.isEqual(DATE),
                DATE.datesUntil(DATE.plusDays(2)).toList());
    }

    static void periods() {
        for (int days = -400; days < 400; days += 37) {
            show(Period.between(DATE, DATE.plusDays(days)), DATE.plusDays(days).until(DATE));
        }
        Period period = Period.of(1, 14, -3);
        show(period.getYears(), period.getMonths(), period.getDays(), period.normalized(),
                period.toTotalMonths());
        show(period.negated(), period.multipliedBy(2), period.isNegative(), Period.ZERO, period.hashCode());
        show(period.plus(Period.ofWeeks(1)), period.minusYears(1).withDays(0), DATE.plus(period),
                DATE.minus(period));
        attempt(() -> Period.parse("-P1Y2W3D"));
        attempt(() -> Period.parse("P"));
    }

    static void adjusters() {
        show(DATE.with(TemporalAdjusters.firstDayOfMonth()),
                DATE.with(TemporalAdjusters.firstDayOfNextMonth()));
        show(DATE.with(TemporalAdjusters.lastDayOfYear()), DATE.with(TemporalAdjusters.firstDayOfNextYear()));
        show(DATE.with(Month.APRIL), DATE.with(TemporalAdjusters.ofDateAdjuster(date -> date.plusDays(2))));
        for (DayOfWeek day : DayOfWeek.values()) {
            show(DATE.with(day), DATE.with(TemporalAdjusters.next(day)),
                    DATE.with(TemporalAdjusters.previous(day)));
            show(DATE.with(TemporalAdjusters.firstInMonth(day)),
                    DATE.with(TemporalAdjusters.lastInMonth(day)));
            show(DATE.with(TemporalAdjusters.dayOfWeekInMonth(3, day)), day.getValue(), day.plus(10),
                    day.minus(10));
        }
    }

    static void monthsAndYears() {
        for (Month month : Month.values()) {
            show(month.length(true), month.minLength(), month.firstDayOfYear(true),
                    month.firstMonthOfQuarter(), month.plus(7));
        }
        attempt(() -> Month.of(0));
        attempt(() -> DayOfWeek.of(8));
        YearMonth month = YearMonth.from(DATE).plusMonths(1);
        show(month, month.atEndOfMonth(), month.isValidDay(30), month.minusYears(1).lengthOfMonth(),
                month.hashCode());
        show(month.until(YearMonth.parse("2030-01"), ChronoUnit.MONTHS),
                month.compareTo(YearMonth.of(2024, 7)));
        Year year = Year.of(2100);
        show(year, year.isLeap(), Year.isLeap(2000), year.length(), year.atDay(60), year.atMonth(3),
                year.minusYears(1));
    }

    public static void main(String[] args) {
        creation();
        parts();
        arithmetic();
        periods();
        adjusters();
        monthsAndYears();
    }
}
