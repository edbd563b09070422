package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import jdk.internal.DateNames;

/** A field in words, of one of the sizes in {@code DateNames}. */
record NamePart(ChronoField field, int size) implements Part {
    private String name(int value, Locale locale) {
        DateNames names = DateNames.of(locale);
        return switch (field) {
            case MONTH_OF_YEAR -> names.month(value, size);
            case DAY_OF_WEEK -> names.weekday(value, size);
            case ERA -> names.era(value, size);
            default -> names.halfDay(value);
        };
    }

    @Override
    public boolean fits(TemporalAccessor temporal) {
        return temporal.isSupported(field);
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        return name((int) temporal.getLong(field), formatter.getLocale());
    }

    @Override
    public boolean read(Reading reading) {
        int start = reading.position;
        for (int value = (int) field.range().getMaximum(); value >= field.range().getMinimum(); value--) {
            if (reading.accept(name(value, reading.locale))) {
                return reading.store(field, value, start);
            }
        }
        return false;
    }
}
