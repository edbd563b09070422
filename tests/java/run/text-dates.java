import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;

class Main {
    static final Date MOMENT = new Date(1_709_647_629_120L);
    static final Locale BRAZIL = new Locale("pt", "BR");

    static void parse(String pattern, String... texts) {
        SimpleDateFormat format = new SimpleDateFormat(pattern);
        for (String text : texts) {
            format.setLenient(true);
            attempt(() -> format.parse(text));
            format.setLenient(false);
            attempt(() -> format.parse(text));
        }
    }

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

    static void dates() throws Exception {
        Date copy = (Date) MOMENT.clone();
        show(MOMENT, MOMENT.hashCode(), copy.equals(MOMENT), MOMENT.toInstant(), Date.from(Instant.EPOCH));
        copy.setTime(-1);
        show(copy, copy.before(MOMENT), copy.after(MOMENT), copy.compareTo(MOMENT), new Date(2020, 12, 31));
        copy.setMonth(1);
        copy.setHours(5);
        show(copy.getYear(), copy.getMonth(), copy.getDate(), copy.getDay(), copy.getHours(),
                copy.getMinutes());
    }

    static void formats() throws Exception {
        for (Locale locale : List.of(Locale.US, BRAZIL)) {
            show(new SimpleDateFormat("G y yy YYYY M MM MMM MMMM w W D d F E EEEE u", locale).format(MOMENT));
            show(new SimpleDateFormat("a H k K hh mm ss SSS z zzzz Z XXX 'o''clock'", locale).format(MOMENT));
            for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
                show(DateFormat.getDateTimeInstance(style, style, locale).format(MOMENT));
            }
        }
        show(new SimpleDateFormat().format(MOMENT), DateFormat.getDateInstance().format(MOMENT));
        attempt(() -> new SimpleDateFormat("dd/MM/aaaa hh:ii"));
        attempt(() -> new SimpleDateFormat("dd").format("05"));
    }

    static void parsing() throws Exception {
        parse("dd/MM/yyyy", "05/03/2024", "5/3/24", "31/02/2023", "01/13/2020", "05-03-2024", "05/03/2024 x",
                "");
        parse("dd/mm/yyyy", "05/03/2024");
        parse("dd/MM/YYYY", "05/03/2024");
        parse("ddMMyy", "050399", "0503");
        parse("MMM d, yyyy h:mm a", "march 5, 2024 12:30 AM", "Mar 5, 2024 13:30 PM");
        parse("yyyy-MM-dd'T'HH:mmXXX", "2024-03-05T10:00-03:00", "2024-03-05T10:00Z");
    }

    static void fields() throws Exception {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(MOMENT);
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            show(calendar.get(field), calendar.getMinimum(field), calendar.getMaximum(field));
        }
        show(calendar.getDisplayName(Calendar.MONTH, Calendar.LONG, BRAZIL), calendar.getFirstDayOfWeek());
        calendar.set(Calendar.DAY_OF_WEEK, Calendar.FRIDAY);
        calendar.set(Calendar.HOUR, 11);
        show(calendar.getTime());
        calendar.clear();
        calendar.set(1582, Calendar.OCTOBER, 4);
        calendar.add(Calendar.DATE, 1);
        show(calendar.getTime(), calendar.getTimeInMillis());
    }

    static void arithmetic() throws Exception {
        GregorianCalendar start = new GregorianCalendar(2024, Calendar.JANUARY, 31, 23, 30);
        for (int field : new int[] {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY}) {
            Calendar added = (Calendar) start.clone();
            Calendar rolled = (Calendar) start.clone();
            added.add(field, 13);
            rolled.roll(field, 13);
            show(added.getTime(), rolled.getTime(), added.getActualMaximum(Calendar.DATE),
                    added.after(start));
        }
        show(start.isLeapYear(1900), start.equals(start.clone()),
                start.compareTo(new GregorianCalendar(2025, 0, 1)));
        start.setLenient(false);
        start.set(2023, Calendar.FEBRUARY, 30);
        attempt(() -> start.getTime());
    }

    public static void main(String[] args) throws Exception {
        dates();
        formats();
        parsing();
        fields();
        arithmetic();
    }
}
