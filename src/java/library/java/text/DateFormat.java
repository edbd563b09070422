package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import jdk.internal.DateNames;

public abstract class DateFormat extends Format {
    public static final int FULL = 0;
    public static final int LONG = 1;
    public static final int MEDIUM = 2;
    public static final int SHORT = 3;
    public static final int DEFAULT = MEDIUM;

    protected Calendar calendar;

    protected DateFormat() {}

    private static int checked(int style, String part) {
        if (style < FULL || style > SHORT) {
            throw new IllegalArgumentException("Illegal " + part + " style " + style);
        }
        return style;
    }

    private static DateFormat styled(int dateStyle, int timeStyle, Locale locale) {
        return new SimpleDateFormat(DateNames.of(locale).pattern(dateStyle, timeStyle), locale);
    }

    public static final DateFormat getInstance() {
        return getDateTimeInstance(SHORT, SHORT);
    }

    public static final DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static final DateFormat getDateInstance(int style) {
        return getDateInstance(style, NumberFormat.defaultLocale());
    }

    public static final DateFormat getDateInstance(int style, Locale locale) {
        return styled(checked(style, "date"), -1, locale);
    }

    public static final DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static final DateFormat getTimeInstance(int style) {
        return getTimeInstance(style, NumberFormat.defaultLocale());
    }

    public static final DateFormat getTimeInstance(int style, Locale locale) {
        return styled(-1, checked(style, "time"), locale);
    }

    public static final DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return getDateTimeInstance(dateStyle, timeStyle, NumberFormat.defaultLocale());
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        return styled(checked(dateStyle, "date"), checked(timeStyle, "time"), locale);
    }

    public abstract StringBuffer format(Date date, StringBuffer target, FieldPosition position);

    @Override
    public final StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        if (value instanceof Number number) {
            return format(new Date(number.longValue()), target, position);
        }
        if (!(value instanceof Date date)) {
            throw new IllegalArgumentException("Cannot format given Object as a Date");
        }
        return format(date, target, position);
    }

    public final String format(Date date) {
        return format(date, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract Date parse(String text, ParsePosition position);

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        requireProgress(position, "Unparseable date: \"" + text + "\"");
        return date;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Calendar getCalendar() {
        return calendar;
    }

    public void setCalendar(Calendar calendar) {
        this.calendar = calendar;
    }

    public boolean isLenient() {
        return calendar.isLenient();
    }

    public void setLenient(boolean lenient) {
        calendar.setLenient(lenient);
    }

    @Override
    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = (Calendar) calendar.clone();
        return copy;
    }
}
