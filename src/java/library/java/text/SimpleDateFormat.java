package java.text;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import jdk.internal.DateNames;

public class SimpleDateFormat extends DateFormat {
    private final Locale locale;
    private String pattern;
    private List<DateField> fields;

    public SimpleDateFormat() {
        this(DateNames.of(NumberFormat.defaultLocale()).pattern(SHORT, SHORT));
    }

    public SimpleDateFormat(String pattern) {
        this(pattern, NumberFormat.defaultLocale());
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        calendar = Calendar.getInstance();
        applyPattern(Objects.requireNonNull(pattern));
    }

    public void applyPattern(String pattern) {
        List<DateField> parsed = new ArrayList<>();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (pattern.startsWith("''", i)) {
                parsed.add(new DateField(pattern.charAt(++i), 0));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (quoted || c > 'z' || !Character.isLetter(c)) {
                parsed.add(new DateField(c, 0));
            } else {
                int start = i;
                while (i + 1 < pattern.length() && pattern.charAt(i + 1) == c) {
                    i++;
                }
                parsed.add(new DateField(c, i - start + 1));
            }
        }
        if (quoted) {
            throw new IllegalArgumentException("Unterminated quote");
        }
        this.pattern = pattern;
        fields = parsed;
    }

    public String toPattern() {
        return pattern;
    }

    @Override
    public StringBuffer format(Date date, StringBuffer target, FieldPosition position) {
        calendar.setTime(date);
        for (DateField field : fields) {
            target.append(field.write(calendar, locale));
        }
        return target;
    }

    @Override
    public Date parse(String text, ParsePosition position) {
        return new DateReader(text, calendar, locale).read(fields, position);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SimpleDateFormat that && pattern.equals(that.pattern)
                && locale.equals(that.locale) && isLenient() == that.isLenient();
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }
}
