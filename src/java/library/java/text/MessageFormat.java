package java.text;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import jdk.internal.Host;

public class MessageFormat extends Format {
    private static final List<String> DATE_STYLES = List.of("full", "long", "medium", "short");

    /** An argument and the text before it. Without a format, the argument's class chooses one. */
    private record Slot(String before, int argument, Format format) {}

    private final Locale locale;
    private List<Slot> slots;
    private String tail;

    public MessageFormat(String pattern) {
        this(pattern, NumberFormat.defaultLocale());
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        applyPattern(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public Locale getLocale() {
        return locale;
    }

    public void applyPattern(String pattern) {
        slots = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (pattern.startsWith("''", i)) {
                text.append(pattern.charAt(++i));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '{' && !quoted) {
                int close = pattern.indexOf('}', i);
                if (close < 0) {
                    throw new IllegalArgumentException("Unmatched braces in the pattern.");
                }
                slots.add(slot(text.toString(), pattern.substring(i + 1, close)));
                text.setLength(0);
                i = close;
            } else {
                text.append(c);
            }
        }
        tail = text.toString();
    }

    private Slot slot(String before, String element) {
        if (element.contains("{")) {
            throw Host.unsupported("MessageFormat {" + element + "}");
        }
        String[] parts = (element + ",,").split(",", 3);
        int argument;
        try {
            argument = Integer.parseInt(parts[0]);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("can't parse argument number: " + parts[0], e);
        }
        if (argument < 0) {
            throw new IllegalArgumentException("negative argument number: " + argument);
        }
        String style = parts[2].substring(0, Math.max(parts[2].length() - 2, 0));
        return new Slot(before, argument, formatOf(parts[1], style));
    }

    private Format formatOf(String type, String style) {
        String styleName = style.trim().toLowerCase(Locale.ROOT);
        return switch (type.trim().toLowerCase(Locale.ROOT)) {
            case "" -> null;
            case "number" -> numberFormat(styleName, style);
            case "date" -> dateFormat(styleName, style, true);
            case "time" -> dateFormat(styleName, style, false);
            case "choice" -> throw Host.unsupported("ChoiceFormat");
            default -> throw new IllegalArgumentException("unknown format type: " + type);
        };
    }

    private Format numberFormat(String styleName, String pattern) {
        return switch (styleName) {
            case "" -> NumberFormat.getInstance(locale);
            case "integer" -> NumberFormat.getIntegerInstance(locale);
            case "currency" -> NumberFormat.getCurrencyInstance(locale);
            case "percent" -> NumberFormat.getPercentInstance(locale);
            default -> new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
        };
    }

    private Format dateFormat(String styleName, String pattern, boolean isDate) {
        int style = styleName.isEmpty() ? DateFormat.DEFAULT : DATE_STYLES.indexOf(styleName);
        if (style < 0) {
            return new SimpleDateFormat(pattern, locale);
        }
        return isDate ? DateFormat.getDateInstance(style, locale) : DateFormat.getTimeInstance(style, locale);
    }

    @Override
    public final StringBuffer format(Object arguments, StringBuffer target, FieldPosition position) {
        return format((Object[]) arguments, target, position);
    }

    public final StringBuffer format(Object[] arguments, StringBuffer target, FieldPosition position) {
        for (Slot slot : slots) {
            boolean given = arguments != null && slot.argument < arguments.length;
            target.append(slot.before);
            target.append(given ? show(arguments[slot.argument], slot.format) : "{" + slot.argument + "}");
        }
        return target.append(tail);
    }

    private String show(Object value, Format format) {
        if (value != null && format != null) {
            return format.format(value);
        }
        if (value instanceof Date) {
            return DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale).format(value);
        }
        return value instanceof Number ? NumberFormat.getInstance(locale).format(value)
                : String.valueOf(value);
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        throw Host.unsupported("MessageFormat.parseObject");
    }
}
