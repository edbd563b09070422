import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.FormatStyle;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

class Main {
    static final LocalDateTime MOMENT = LocalDateTime.of(2024, 12, 30, 14, 7, 9, 120_000_000);
    static final Locale BRAZIL = new Locale("pt", "BR");

    static void parseDates(DateTimeFormatter formatter, String... texts) {
        for (String text : texts) {
            attempt(() -> LocalDate.parse(text, formatter));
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

    static void patterns() {
        String patterns =
                "d/M/y|dd/MM/yy|uuuu YYYY DDD|MMM MMMM MMMMM LLLL|E EEEE EEEEE|G GGGG|h:mm a|HH kk KK ss|"
                + "S SSS n|'dia' d 'd''agua' ''|HH[:mm][ XXX]|ddd|aaaa|jj|'open|]|#|z";
        for (String pattern : patterns.split("\\|")) {
            attempt(() -> MOMENT.format(DateTimeFormatter.ofPattern(pattern, Locale.US)));
            attempt(() -> MOMENT.format(DateTimeFormatter.ofPattern(pattern).withLocale(BRAZIL)));
        }
        attempt(() -> MOMENT.toLocalDate().format(DateTimeFormatter.ofPattern("dd/mm/yyyy")));
        attempt(() -> DateTimeFormatter.ofPattern("dd/MM").format(Instant.EPOCH));
        attempt(() -> DateTimeFormatter.ofPattern("dd/MM HH X xxx Z VV").withZone(ZoneOffset.ofHours(-3))
                .format(Instant.EPOCH));
    }

    static void standardFormats() {
        ZonedDateTime zoned = MOMENT.atZone(ZoneId.of("UTC"));
        show(MOMENT.format(DateTimeFormatter.ISO_DATE), MOMENT.format(DateTimeFormatter.ISO_DATE_TIME));
        show(MOMENT.format(DateTimeFormatter.BASIC_ISO_DATE),
                LocalTime.NOON.format(DateTimeFormatter.ISO_TIME));
        show(zoned.format(DateTimeFormatter.ISO_DATE_TIME), zoned.format(DateTimeFormatter.ISO_INSTANT));
        for (Locale locale : List.of(Locale.US, BRAZIL)) {
            for (FormatStyle style : FormatStyle.values()) {
                show(zoned.format(DateTimeFormatter.ofLocalizedDateTime(style).withLocale(locale)));
                show(MOMENT.format(DateTimeFormatter.ofLocalizedDate(style).withLocale(locale)));
            }
            for (TextStyle style : TextStyle.values()) {
                show(Month.MARCH.getDisplayName(style, locale),
                        DayOfWeek.SATURDAY.getDisplayName(style, locale));
            }
        }
    }

    static void parsingDates() {
        parseDates(DateTimeFormatter.ISO_LOCAL_DATE, "2024-02-29", "2023-02-29", "2024-2-9", "29/02/2024",
                "");
        DateTimeFormatter usual = DateTimeFormatter.ofPattern("dd/MM/yyyy");
        parseDates(usual, "05/03/2024", "31/02/2024", "32/01/2024", "01/13/2024", "5/3/2024", "05/03/24");
        parseDates(usual, "05/03/2024 ", "05/03/20245", "05-03-2024");
        parseDates(DateTimeFormatter.ofPattern("dd/MM/uuuu").withResolverStyle(ResolverStyle.STRICT),
                "31/04/2024");
        parseDates(DateTimeFormatter.ofPattern("yyyyMMdd"), "20240305", "202403");
        parseDates(DateTimeFormatter.ofPattern("d/M/yy"), "5/3/99");
        parseDates(DateTimeFormatter.ofPattern("EEE d MMMM yyyy", BRAZIL), "ter. 5 março 2024",
                "seg. 5 março 2024");
    }

    static void parsingTimes() {
        for (String text : "10:15|10:15:30.5|24:00|9:00|10:15:".split("\\|")) {
            attempt(() -> LocalTime.parse(text));
            attempt(() -> LocalDateTime.parse("2024-12-31 " + text,
                    DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")));
        }
        attempt(() -> LocalTime.parse("12:30 AM", DateTimeFormatter.ofPattern("hh:mm a")));
        attempt(() -> LocalDateTime.parse("05/03/2024", DateTimeFormatter.ofPattern("dd/MM/yyyy")));
        try {
            LocalDateTime.parse("2024-03-05 10:00");
        } catch (DateTimeParseException e) {
            show(e.getParsedString(), e.getErrorIndex(), e.getCause());
        }
    }

    public static void main(String[] args) {
        patterns();
        standardFormats();
        parsingDates();
        parsingTimes();
    }
}
