package java.time.format;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjusters;
import jdk.internal.DateNames;
import jdk.internal.Host;

/**
 * The year that a date's week ends in. Beginners often ask for it by writing {@code YYYY} for {@code yyyy}.
 */
record WeekYearPart(Part year) implements Part {
    @Override
    public boolean fits(TemporalAccessor temporal) {
        return temporal.isSupported(ChronoField.EPOCH_DAY);
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        // Refuses the locales whose weeks may be counted otherwise.
        DateNames.of(formatter.getLocale());
        temporal.getLong(ChronoField.DAY_OF_WEEK);
        return year.write(LocalDate.from(temporal).with(TemporalAdjusters.nextOrSame(DayOfWeek.SATURDAY)),
                formatter);
    }

    @Override
    public boolean read(Reading reading) {
        throw Host.unsupported("DateTimeFormatter.parse 'Y'");
    }
}
