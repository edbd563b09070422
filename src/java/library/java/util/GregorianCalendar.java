package java.util;

import jdk.internal.DateNames;
import jdk.internal.Gregorian;
import jdk.internal.Host;

/** Julian up to 4 October 1582, and Gregorian from the next day, which was called the 15th. */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0;
    public static final int AD = 1;

    private static final long DAY = 86_400_000;
    private static final int HOUR_MILLIS = 3_600_000;
    private static final int REFORM_YEAR = 1582;
    private static final long FIRST_GREGORIAN_DAY = -141_427;
    private static final String FIELD_NAMES =
            "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR "
            + "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET "
            + "DST_OFFSET";
    private static final int[] MINIMA = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
    private static final int[] MAXIMA = {
        1, 292_278_994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS, 2 * HOUR_MILLIS,
    };
    /** The fields that can choose the day, in order of preference. */
    private static final int[] DAY_FIELDS =
            {DATE, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, DAY_OF_YEAR, WEEK_OF_YEAR};

    public GregorianCalendar() {
        setTimeInMillis(Host.currentTimeMillis());
    }

    public GregorianCalendar(Locale locale) {
        this();
        // Refuses the locales whose weeks may be counted otherwise.
        DateNames.of(locale);
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
        fields[AM_PM] = hour / 12;
        fields[HOUR] = hour % 12;
        ages[AM_PM] = COMPUTED;
        ages[HOUR] = COMPUTED;
    }

    public boolean isLeapYear(int year) {
        return year > REFORM_YEAR ? Gregorian.isLeap(year) : year % 4 == 0;
    }

    /** The month counts from 0, and it and the day may overflow. */
    private static long epochDay(long baseYear, long months, long day) {
        long year = baseYear + Math.floorDiv(months, 12L);
        int month = (int) Math.floorMod(months, 12L) + 1;
        long gregorian = Gregorian.epochDay(year, month, day);
        if (gregorian >= FIRST_GREGORIAN_DAY) {
            return gregorian;
        }
        long marchYear = month <= 2 ? year - 1 : year;
        return gregorian + Math.floorDiv(marchYear, 100L) - Math.floorDiv(marchYear, 400L) - 2;
    }

    private int valueOr(int field, int otherwise) {
        return isSet(field) ? fields[field] : otherwise;
    }

    /** With 0 for 1 BC. */
    private int signedYear() {
        return valueOr(ERA, AD) == BC ? 1 - valueOr(YEAR, 1970) : valueOr(YEAR, 1970);
    }

    private static int weekday(long epochDay) {
        return Gregorian.weekday(epochDay) % 7 + 1;
    }

    private long weekStart(long epochDay) {
        return epochDay - Math.floorMod(weekday(epochDay) - getFirstDayOfWeek(), 7);
    }

    @Override
    protected void computeFields() {
        long day = Math.floorDiv(time, DAY);
        Gregorian near = new Gregorian(day);
        long month = near.year * 12 + near.month - 1;
        while (epochDay(0, month, 1) > day) {
            month--;
        }
        while (epochDay(0, month + 1, 1) <= day) {
            month++;
        }
        int year = (int) Math.floorDiv(month, 12L);
        long monthStart = epochDay(0, month, 1);
        fields[ERA] = year > 0 ? AD : BC;
        fields[YEAR] = year > 0 ? year : 1 - year;
        fields[MONTH] = (int) Math.floorMod(month, 12L);
        fields[DATE] = day >= FIRST_GREGORIAN_DAY ? near.day : (int) (day - monthStart) + 1;
        fields[DAY_OF_YEAR] = (int) (day - epochDay(year, JANUARY, 1)) + 1;
        fields[DAY_OF_WEEK] = weekday(day);
        fields[DAY_OF_WEEK_IN_MONTH] = (int) (day - monthStart) / 7 + 1;
        fields[WEEK_OF_MONTH] = weekSince(monthStart, day);
        fields[WEEK_OF_YEAR] = day >= weekStart(epochDay(year + 1, JANUARY, 1)) ? 1
                : weekSince(epochDay(year, JANUARY, 1), day);
        computeClockFields((int) (time - day * DAY));
    }

    private int weekSince(long firstDay, long day) {
        return (int) (day - weekStart(firstDay)) / 7 + 1;
    }

    private void computeClockFields(int millis) {
        fields[HOUR_OF_DAY] = millis / HOUR_MILLIS;
        fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
        fields[HOUR] = fields[HOUR_OF_DAY] % 12;
        fields[MINUTE] = millis / 60_000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
        fields[ZONE_OFFSET] = 0;
        fields[DST_OFFSET] = 0;
    }

    @Override
    protected void computeTime() {
        boolean byHalfDay = isSet(HOUR) && isSet(AM_PM)
                ? Math.max(ages[HOUR], ages[AM_PM]) > ages[HOUR_OF_DAY]
                : !isSet(HOUR_OF_DAY);
        long hours = byHalfDay ? 12L * fields[AM_PM] + fields[HOUR] : fields[HOUR_OF_DAY];
        time = chosenDay() * DAY + ((hours * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000
                + fields[MILLISECOND] - fields[ZONE_OFFSET] - fields[DST_OFFSET];
        if (!isLenient()) {
            checkFields();
        }
    }

    /** Each field that was set must be in its range, and must come back the same from the time. */
    private void checkFields() {
        GregorianCalendar settled = (GregorianCalendar) clone();
        settled.setTimeInMillis(time + fields[ZONE_OFFSET] + fields[DST_OFFSET]);
        String[] names = FIELD_NAMES.split(" ");
        for (int field = 0; field < ZONE_OFFSET; field++) {
            if (ages[field] > COMPUTED && (fields[field] < MINIMA[field] || fields[field] > MAXIMA[field])) {
                throw new IllegalArgumentException(names[field]);
            }
        }
        for (int field = 0; field < ZONE_OFFSET; field++) {
            if (ages[field] > COMPUTED && fields[field] != settled.fields[field]) {
                throw new IllegalArgumentException(
                        names[field] + ": " + fields[field] + " -> " + settled.fields[field]);
            }
        }
    }

    /** The field that was set last among those that can choose the day. A week needs a weekday with it. */
    private int decidingField() {
        int best = DATE;
        int bestAge = UNSET;
        for (int field : DAY_FIELDS) {
            int age = ages[field];
            if (field != DATE && field != DAY_OF_YEAR && age != UNSET) {
                age = isSet(DAY_OF_WEEK) ? Math.max(age, ages[DAY_OF_WEEK]) : bestAge == UNSET ? age : UNSET;
            }
            if (age > bestAge || age == bestAge && ages[field] > ages[best]) {
                best = field;
                bestAge = age;
            }
        }
        return bestAge == UNSET && isSet(DAY_OF_WEEK) ? DAY_OF_WEEK_IN_MONTH : best;
    }

    private long chosenDay() {
        int year = signedYear();
        int field = decidingField();
        if (field == DATE) {
            return epochDay(year, fields[MONTH], valueOr(DATE, 1));
        }
        boolean inYear = field == DAY_OF_YEAR || field == WEEK_OF_YEAR;
        long first = epochDay(year, inYear ? JANUARY : fields[MONTH], 1);
        int count = valueOr(field, 1);
        if (field == DAY_OF_YEAR) {
            return first + count - 1;
        }
        long weekStart = field != DAY_OF_WEEK_IN_MONTH ? weekStart(first) + 7L * (count - 1)
                : count >= 0 ? first + 7L * (count - 1) : epochDay(year, fields[MONTH] + 1, 1) + 7L * count;
        return weekStart + Math.floorMod(valueOr(DAY_OF_WEEK, getFirstDayOfWeek()) - weekday(weekStart), 7);
    }

    @Override
    public void add(int field, int amount) {
        if (amount == 0) {
            return;
        }
        if (field < 0 || field >= ZONE_OFFSET) {
            throw new IllegalArgumentException();
        }
        complete();
        if (field == YEAR || field == MONTH) {
            addMonths(field == YEAR ? 12L * amount : amount);
        } else {
            setTimeInMillis(time + amount * unitOf(field));
        }
    }

    /** Keeps the day, unless that month is too short for it. */
    private void addMonths(long amount) {
        long months = signedYear() * 12L + fields[MONTH] + amount;
        int year = (int) Math.floorDiv(months, 12L);
        set(ERA, year > 0 ? AD : BC);
        set(YEAR, year > 0 ? year : 1 - year);
        set(MONTH, (int) Math.floorMod(months, 12L));
        int length = Gregorian.monthLength(fields[MONTH] + 1, isLeapYear(year));
        if (fields[DATE] > length) {
            set(DATE, length);
        }
    }

    private static long unitOf(int field) {
        return switch (field) {
            case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> 7 * DAY;
            case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> DAY;
            case AM_PM -> DAY / 2;
            case HOUR, HOUR_OF_DAY -> HOUR_MILLIS;
            case MINUTE -> 60_000;
            case SECOND -> 1000;
            case MILLISECOND -> 1;
            default -> throw unsupported(field);
        };
    }

    private static RuntimeException unsupported(int field) {
        return Host.unsupported("Calendar." + FIELD_NAMES.split(" ")[field]);
    }

    @Override
    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    @Override
    public void roll(int field, int amount) {
        if (field == YEAR) {
            add(field, amount);
            return;
        }
        if (unitOf(field == MONTH ? DATE : field) > DAY) {
            throw unsupported(field);
        }
        int first = field == DAY_OF_WEEK ? getFirstDayOfWeek() : getMinimum(field);
        long size = getActualMaximum(field) - getMinimum(field) + 1;
        long place = Math.floorMod(get(field) - first, size);
        add(field, (int) (Math.floorMod(place + amount, size) - place));
    }

    @Override
    public int getMinimum(int field) {
        return MINIMA[field];
    }

    @Override
    public int getMaximum(int field) {
        return MAXIMA[field];
    }

    @Override
    public int getActualMinimum(int field) {
        return field == WEEK_OF_MONTH ? 1 : MINIMA[field];
    }

    @Override
    public int getActualMaximum(int field) {
        GregorianCalendar now = (GregorianCalendar) clone();
        now.setLenient(true);
        now.complete();
        int year = now.signedYear();
        long monthStart = epochDay(year, now.fields[MONTH], 1);
        long monthEnd = epochDay(year, now.fields[MONTH] + 1, 1) - 1;
        long nextYear = epochDay(year + 1, JANUARY, 1);
        return switch (field) {
            case DATE -> Gregorian.monthLength(now.fields[MONTH] + 1, isLeapYear(year));
            case DAY_OF_YEAR -> (int) (nextYear - epochDay(year, JANUARY, 1));
            case WEEK_OF_MONTH -> weekSince(monthStart, monthEnd);
            case WEEK_OF_YEAR -> weekSince(epochDay(year, JANUARY, 1), weekStart(nextYear) - 1);
            case DAY_OF_WEEK_IN_MONTH ->
                    now.fields[field] + (int) (monthEnd - Math.floorDiv(now.time, DAY)) / 7;
            default -> MAXIMA[field];
        };
    }
}
