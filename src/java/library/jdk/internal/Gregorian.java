package jdk.internal;

/** The arithmetic of the Gregorian calendar, extended to all years. Months count from 1. */
public final class Gregorian {
    private static final int DAYS_IN_400_YEARS = 146_097;
    /** Days are counted here from 1 March of year 0, so that a leap day ends its year. */
    private static final int DAYS_BEFORE_1970 = 719_468;

    public final long year;
    public final int month;
    public final int day;

    /** The date of a day that is counted from 1970-01-01. */
    public Gregorian(long epochDay) {
        long days = epochDay + DAYS_BEFORE_1970;
        long marchYear = Math.floorDiv(days * 400, DAYS_IN_400_YEARS) + 1;
        while (daysBefore(marchYear) > days) {
            marchYear--;
        }
        int dayOfYear = (int) (days - daysBefore(marchYear));
        int monthsSinceMarch = (5 * dayOfYear + 2) / 153;
        day = dayOfYear - daysInMonthsSinceMarch(monthsSinceMarch) + 1;
        month = (monthsSinceMarch + 2) % 12 + 1;
        year = month <= 2 ? marchYear + 1 : marchYear;
    }

    private static long daysBefore(long marchYear) {
        return 365 * marchYear + (marchYear >> 2) - Math.floorDiv(marchYear, 100)
                + Math.floorDiv(marchYear, 400);
    }

    private static int daysInMonthsSinceMarch(int months) {
        return (153 * months + 2) / 5;
    }

    public static long epochDay(long year, int month, long day) {
        return daysBefore(month <= 2 ? year - 1 : year) + daysInMonthsSinceMarch((month + 9) % 12) + day - 1
                - DAYS_BEFORE_1970;
    }

    public static boolean isLeap(long year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int monthLength(int month, boolean leap) {
        if (month == 2) {
            return leap ? 29 : 28;
        }
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    /** From 1 for Monday to 7 for Sunday. */
    public static int weekday(long epochDay) {
        return (int) Math.floorMod(epochDay + 3, 7L) + 1;
    }

    /** A number that is not negative, with zeros before it up to a width. */
    public static String padded(long number, int width) {
        String digits = Long.toString(number);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }
}
