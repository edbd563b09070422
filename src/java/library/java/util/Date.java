package java.util;

import java.io.Serializable;
import java.time.Instant;
import jdk.internal.Gregorian;
import jdk.internal.Host;

public class Date implements Serializable, Cloneable, Comparable<Date> {
    private static final int BASE_YEAR = 1900;

    private long time;

    public Date() {
        this(Host.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    @Deprecated
    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + BASE_YEAR, month, day, hour, minute, second).getTimeInMillis());
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    private Calendar calendar() {
        Calendar calendar = new GregorianCalendar(Locale.US);
        calendar.setTimeInMillis(time);
        return calendar;
    }

    private void set(int field, int value) {
        Calendar calendar = calendar();
        calendar.set(field, value);
        time = calendar.getTimeInMillis();
    }

    @Deprecated
    public int getYear() {
        return calendar().get(Calendar.YEAR) - BASE_YEAR;
    }

    @Deprecated
    public void setYear(int year) {
        set(Calendar.YEAR, year + BASE_YEAR);
    }

    @Deprecated
    public int getMonth() {
        return calendar().get(Calendar.MONTH);
    }

    @Deprecated
    public void setMonth(int month) {
        set(Calendar.MONTH, month);
    }

    @Deprecated
    public int getDate() {
        return calendar().get(Calendar.DATE);
    }

    @Deprecated
    public void setDate(int day) {
        set(Calendar.DATE, day);
    }

    @Deprecated
    public int getDay() {
        return calendar().get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
    }

    @Deprecated
    public int getHours() {
        return calendar().get(Calendar.HOUR_OF_DAY);
    }

    @Deprecated
    public void setHours(int hours) {
        set(Calendar.HOUR_OF_DAY, hours);
    }

    @Deprecated
    public int getMinutes() {
        return calendar().get(Calendar.MINUTE);
    }

    @Deprecated
    public void setMinutes(int minutes) {
        set(Calendar.MINUTE, minutes);
    }

    @Deprecated
    public int getSeconds() {
        return calendar().get(Calendar.SECOND);
    }

    @Deprecated
    public void setSeconds(int seconds) {
        set(Calendar.SECOND, seconds);
    }

    public boolean before(Date other) {
        return time < other.time;
    }

    public boolean after(Date other) {
        return time > other.time;
    }

    @Override
    public int compareTo(Date other) {
        return Long.compare(time, other.time);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Date that && getTime() == that.getTime();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTime());
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        Calendar calendar = calendar();
        return calendar.getDisplayName(Calendar.DAY_OF_WEEK, Calendar.SHORT, Locale.US) + " "
                + calendar.getDisplayName(Calendar.MONTH, Calendar.SHORT, Locale.US) + " "
                + Gregorian.padded(calendar.get(Calendar.DATE), 2) + " "
                + Gregorian.padded(calendar.get(Calendar.HOUR_OF_DAY), 2) + ":"
                + Gregorian.padded(calendar.get(Calendar.MINUTE), 2) + ":"
                + Gregorian.padded(calendar.get(Calendar.SECOND), 2) + " UTC " + calendar.get(Calendar.YEAR);
    }
}
