package jdk.internal;

import java.util.Locale;

/** The words and the patterns of dates, in English and in Brazilian Portuguese. */
public final class DateNames {
    public static final int FULL = 0;
    public static final int SHORT = 1;
    public static final int NARROW = 2;

    public static final DateNames ENGLISH = new DateNames(false);
    private static final DateNames PORTUGUESE = new DateNames(true);

    private final boolean portuguese;
    private final String[] months;
    private final String[] weekdays;

    private DateNames(boolean portuguese) {
        this.portuguese = portuguese;
        months = (portuguese
                ? "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
                : "January February March April May June July August September October November December")
                .split(" ");
        weekdays = (portuguese
                ? "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo"
                : "Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split(" ");
    }

    public static DateNames of(Locale locale) {
        return switch (locale.toString()) {
            case "en", "en_US", "en_BR" -> ENGLISH;
            case "pt", "pt_BR" -> PORTUGUESE;
            default -> throw Host.unsupported("DateFormatSymbols (Locale \"" + locale + "\")");
        };
    }

    private String shorten(String name, int size) {
        if (size == SHORT) {
            return name.substring(0, 3) + (portuguese ? "." : "");
        }
        return size == FULL ? name : name.substring(0, 1).toUpperCase(Locale.ROOT);
    }

    /** From 1 for January. */
    public String month(int month, int size) {
        return shorten(months[month - 1], size);
    }

    /** From 1 for Monday. */
    public String weekday(int weekday, int size) {
        return shorten(weekdays[weekday - 1], size);
    }

    /** From 0 for the years before Christ. */
    public String era(int era, int size) {
        if (portuguese) {
            return size == FULL ? (era == 0 ? "antes" : "depois") + " de Cristo" : era == 0 ? "a.C." : "d.C.";
        }
        if (size == FULL) {
            return era == 0 ? "Before Christ" : "Anno Domini";
        }
        return (era == 0 ? "BC" : "AD").substring(0, size == SHORT ? 2 : 1);
    }

    /** From 0 for the morning. */
    public String halfDay(int half) {
        return half == 0 ? "AM" : "PM";
    }

    public String universalTime(int size) {
        return size != FULL ? "UTC" : portuguese ? "Horário Universal Coordenado"
                : "Coordinated Universal Time";
    }

    /** Each style goes from 0 for full to 3 for short, and is -1 to leave that part out. */
    public String pattern(int dateStyle, int timeStyle) {
        if (dateStyle < 0 || timeStyle < 0) {
            return dateStyle < 0 ? timePattern(timeStyle) : datePattern(dateStyle);
        }
        String joint = portuguese ? " " : dateStyle <= 1 && timeStyle <= 1 ? " 'at' " : ", ";
        return datePattern(dateStyle) + joint + timePattern(timeStyle);
    }

    private String datePattern(int style) {
        return switch (style) {
            case 0 -> "EEEE, " + datePattern(1);
            case 1 -> portuguese ? "d 'de' MMMM 'de' y" : "MMMM d, y";
            case 2 -> portuguese ? "d 'de' MMM 'de' y" : "MMM d, y";
            default -> portuguese ? "dd/MM/y" : "M/d/yy";
        };
    }

    private String timePattern(int style) {
        return (portuguese ? "HH:mm" : "h:mm") + (style < 3 ? ":ss" : "") + (portuguese ? "" : " a")
                + (style == 0 ? " zzzz" : style == 1 ? " z" : "");
    }
}
