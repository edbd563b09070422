import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Date;
import java.util.Formattable;
import java.util.Formatter;
import java.util.GregorianCalendar;
import java.util.Locale;

class Main {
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

    record Badge(String name) implements Formattable {
        @Override
        public void formatTo(Formatter formatter, int flags, int width, int precision) {
            formatter.format("<%s %d %d %d>", name, flags, width, precision);
        }
    }

    static void format(String format, Object... args) {
        attempt(() -> String.format(format, args));
    }

    static void conversions() {
        format("%s|%8s|%-8s|%.2s|%S|%s", "ação", "abc", "abc", "abc", "ação", null);
        format("%b %b %B %b %5.1b", true, null, "x", false, true);
        format("%c %C %c %-3c| %h %H", 'a', 'b', 0x1f600, 'z', "hello", 255);
        format("%% %5% %-5%|%n");
        format("%2$s %1$s %<s %s %s", "a", "b", "unused");
        format("%s %-#8.3S", new Badge("x"), new Badge("y"));
        format("");
    }

    static void malformedFormats() {
        String formats = "%|50% off|%z|%.f|%D|%F|%lf|%i|%-d|%0d|%--5d|%-05d|"
                + "%+ d|%.2d|%#d|%,x|%05s|%,s|%.2c|%5n|%0$s|%t";
        for (String format : formats.split("\\|")) {
            format(format, 1);
        }
    }

    static void wrongArguments() {
        format("%d", 1.5);
        format("%d", "1");
        format("%.2f", 1);
        format("%c", "a");
        format("%c", -1);
        format("%+x", 1);
        format("%s %-5.2f", "a");
        format("%3$s", 1, 2);
        format("%<s", 1);
        attempt(() -> System.out.printf("printed first %d%n", "x") != null);
    }

    static void times() {
        LocalDateTime time = LocalDateTime.of(2024, 3, 5, 14, 7, 9, 120_000_000);
        for (char part : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
            format("%1$t" + part + " %1$T" + part, new Date(1_709_647_629_120L));
            format("%t" + part, time);
        }
        format("%tH", time.toLocalDate());
        format("%tY", "2024");
        format("%tF %tT", new GregorianCalendar(2020, 0, 31), 0L);
        show(String.format(new Locale("pt", "BR"), "%tA, %<te de %<tB", time));
    }

    static void formatter() {
        StringBuilder target = new StringBuilder("so far: ");
        Formatter formatter = new Formatter(target, Locale.GERMANY);
        formatter.format("%.1f", 2.5).format(Locale.US, " %.1f", 2.5).flush();
        show(formatter, formatter.locale(), formatter.out() == target, formatter.ioException());
        formatter.close();
        attempt(() -> formatter.format("x"));
    }

    public static void main(String[] args) {
        conversions();
        malformedFormats();
        wrongArguments();
        times();
        formatter();
    }
}
