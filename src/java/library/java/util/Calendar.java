package java.util;

import java.io.Serializable;
import java.time.Instant;
import jdk.internal.DateNames;
import jdk.internal.Host;

/**
 * Always in UTC, with weeks that start on Sunday unless told otherwise, as in the United States and Brazil.
 */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0;
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int WEEK_OF_YEAR = 3;
    public static final int WEEK_OF_MONTH = 4;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7;
    public static final int DAY_OF_WEEK_IN_MONTH = 8;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15;
    public static final int DST_OFFSET = 16;
    public static final int FIELD_COUNT = 17;

    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;

    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;

    public static final int AM = 0;
    public static final int PM = 1;
    public static final int SHORT = 1;
    public static final int LONG = 2;

    static final int UNSET = 0;
    static final int COMPUTED = 1;

    protected int[] fields = new int[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet;
    protected boolean areFieldsSet;

    /** When each field got its value. Where fields disagree, the latest wins. */
    int[] ages = new int[FIELD_COUNT];
    private int latestAge = COMPUTED;
    private boolean lenient = true;
    private int firstDayOfWeek = SUNDAY;

    protected Calendar() {}

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(Locale locale) {
        return new GregorianCalendar(locale);
    }

    protected abstract void computeTime();

    protected abstract void computeFields();

    public abstract void add(int field, int amount);

    public abstract void roll(int field, boolean up);

    public abstract int getMinimum(int field);

    public abstract int getMaximum(int field);

    public int getActualMinimum(int field) {
        return getMinimum(field);
    }

    public int getActualMaximum(int field) {
        return getMaximum(field);
    }

    public void roll(int field, int amount) {
        for (int i = Math.abs(amount); i > 0; i--) {
            roll(field, amount > 0);
        }
    }

    protected void complete() {
        if (!isTimeSet || !areFieldsSet) {
            setTimeInMillis(getTimeInMillis());
        }
    }

    public long getTimeInMillis() {
        if (!isTimeSet) {
            computeTime();
            isTimeSet = true;
        }
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        computeFields();
        Arrays.fill(ages, COMPUTED);
        isTimeSet = true;
        areFieldsSet = true;
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    public int get(int field) {
        complete();
        return fields[field];
    }

    public void set(int field, int value) {
        if (isTimeSet) {
            complete();
        }
        change(field, value, ++latestAge);
    }

    private void change(int field, int value, int age) {
        fields[field] = value;
        ages[field] = age;
        isTimeSet = false;
        areFieldsSet = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            clear(field);
        }
    }

    public final void clear(int field) {
        change(field, 0, UNSET);
    }

    public final boolean isSet(int field) {
        return ages[field] != UNSET;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        if (style != SHORT && style != LONG) {
            throw Host.unsupported("Calendar.getDisplayName(" + field + ", " + style + ", ...)");
        }
        DateNames names = DateNames.of(locale);
        int size = style == LONG ? DateNames.FULL : DateNames.SHORT;
        return switch (field) {
            case MONTH -> names.month(get(MONTH) + 1, size);
            case DAY_OF_WEEK -> names.weekday((get(DAY_OF_WEEK) + 5) % 7 + 1, size);
            case AM_PM -> names.halfDay(get(AM_PM));
            case ERA -> names.era(get(ERA), DateNames.SHORT);
            default -> null;
        };
    }

    public boolean isLenient() {
        return lenient;
    }

    public void setLenient(boolean lenient) {
        this.lenient = lenient;
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public void setFirstDayOfWeek(int day) {
        firstDayOfWeek = day;
        areFieldsSet = false;
    }

    /** The time, without settling the fields that are still being set. */
    private long pendingTime() {
        if (isTimeSet) {
            return time;
        }
        Calendar copy = (Calendar) clone();
        copy.lenient = true;
        return copy.getTimeInMillis();
    }

    public boolean before(Object other) {
        return other instanceof Calendar that && compareTo(that) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar that && compareTo(that) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(pendingTime(), other.pendingTime());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Calendar that && compareTo(that) == 0 && lenient == that.lenient
                && firstDayOfWeek == that.firstDayOfWeek;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(pendingTime());
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.ages = ages.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The JDK's text shows its own inner state, which has no counterpart here. */
    @Override
    public String toString() {
        throw Host.unsupported("Calendar.toString()");
    }
}
