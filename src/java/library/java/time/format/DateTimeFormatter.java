package java.time.format;

import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import java.util.Objects;
import jdk.internal.DateNames;
import jdk.internal.Host;

public final class DateTimeFormatter {
    // In these patterns alone, '#' is a fraction of any length, and '{' is a zone that is not just an offset.
    private static final String DATE = "uuuu-MM-dd";
    private static final String TIME = "HH:mm[:ss[#]]";
    private static final String DATE_TIME = DATE + "'T'" + TIME;
    private static final String REGION = "['['{']']";

    public static final DateTimeFormatter ISO_LOCAL_DATE = iso(DATE);
    public static final DateTimeFormatter ISO_DATE = iso(DATE + "[XXXXX]");
    public static final DateTimeFormatter ISO_LOCAL_TIME = iso(TIME);
    public static final DateTimeFormatter ISO_TIME = iso(TIME + "[XXXXX]");
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = iso(DATE_TIME);
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = iso(DATE_TIME + "XXXXX");
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = iso(DATE_TIME + "XXXXX" + REGION);
    public static final DateTimeFormatter ISO_DATE_TIME = iso(DATE_TIME + "[XXXXX" + REGION + "]");
    public static final DateTimeFormatter ISO_ORDINAL_DATE = iso("uuuu-DDD[XXXXX]");
    public static final DateTimeFormatter ISO_INSTANT = iso(DATE + "'T'HH:mm:ss[#]XXXXX");
    public static final DateTimeFormatter BASIC_ISO_DATE = iso("uuuuMMdd[XXXX]");

    private static final int SHOWN_LENGTH = 64;

    /** Null where the locale chooses it, by the two styles. */
    private final String pattern;
    private final FormatStyle dateStyle;
    private final FormatStyle timeStyle;
    private boolean isIso;
    private boolean isInstant;
    private Locale locale = Locale.getDefault(Locale.Category.FORMAT);
    private ResolverStyle resolverStyle = ResolverStyle.SMART;
    private ZoneId zone;
    private Section layout;

    static {
        ISO_INSTANT.isInstant = true;
    }

    private DateTimeFormatter(String pattern, FormatStyle dateStyle, FormatStyle timeStyle) {
        this.pattern = pattern;
        this.dateStyle = dateStyle;
        this.timeStyle = timeStyle;
    }

    private static DateTimeFormatter iso(String pattern) {
        DateTimeFormatter formatter = new DateTimeFormatter(pattern, null, null);
        formatter.isIso = true;
        formatter.resolverStyle = ResolverStyle.STRICT;
        return formatter;
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        DateTimeFormatter formatter =
                new DateTimeFormatter(Objects.requireNonNull(pattern, "pattern"), null, null);
        formatter.layout();
        return formatter;
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return ofPattern(pattern).withLocale(locale);
    }

    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
        return new DateTimeFormatter(null, Objects.requireNonNull(style, "dateStyle"), null);
    }

    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) {
        return new DateTimeFormatter(null, null, Objects.requireNonNull(style, "timeStyle"));
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) {
        return ofLocalizedDateTime(style, style);
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle dateStyle, FormatStyle timeStyle) {
        return new DateTimeFormatter(null, Objects.requireNonNull(dateStyle, "dateStyle"),
                Objects.requireNonNull(timeStyle, "timeStyle"));
    }

    private DateTimeFormatter with(Locale newLocale, ResolverStyle newStyle, ZoneId newZone) {
        DateTimeFormatter copy = new DateTimeFormatter(pattern, dateStyle, timeStyle);
        copy.isIso = isIso;
        copy.isInstant = isInstant;
        copy.layout = pattern == null ? null : layout;
        copy.locale = Objects.requireNonNull(newLocale, "locale");
        copy.resolverStyle = Objects.requireNonNull(newStyle, "resolverStyle");
        copy.zone = newZone;
        return copy;
    }

    public Locale getLocale() {
        return locale;
    }

    public DateTimeFormatter withLocale(Locale newLocale) {
        return with(newLocale, resolverStyle, zone);
    }

    public ResolverStyle getResolverStyle() {
        return resolverStyle;
    }

    public DateTimeFormatter withResolverStyle(ResolverStyle style) {
        if (style == ResolverStyle.LENIENT) {
            throw Host.unsupported("ResolverStyle.LENIENT");
        }
        return with(locale, style, zone);
    }

    public ZoneId getZone() {
        return zone;
    }

    public DateTimeFormatter withZone(ZoneId newZone) {
        return with(locale, resolverStyle, newZone);
    }

    private Section layout() {
        if (layout == null) {
            layout = new PatternLayout(pattern != null ? pattern : localizedPattern(), isIso).read();
        }
        return layout;
    }

    private String localizedPattern() {
        return DateNames.of(locale).pattern(dateStyle == null ? -1 : dateStyle.ordinal(),
                timeStyle == null ? -1 : timeStyle.ordinal());
    }

    public String format(TemporalAccessor temporal) {
        Objects.requireNonNull(temporal, "temporal");
        if (isInstant) {
            return Instant.ofEpochSecond(temporal.getLong(ChronoField.INSTANT_SECONDS),
                    temporal.getLong(ChronoField.NANO_OF_SECOND)).toString();
        }
        boolean moves = zone != null && temporal.isSupported(ChronoField.INSTANT_SECONDS);
        return layout().write(moves ? Instant.from(temporal).atZone(zone) : temporal, this);
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, parsed -> parsed);
    }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        Reading reading = new Reading(Objects.requireNonNull(text, "text").toString(), locale, isIso);
        if (!layout().read(reading)) {
            throw failure(text, " at index " + reading.position, reading.position, null);
        }
        if (reading.position < text.length()) {
            throw failure(text, ", unparsed text found at index " + reading.position, reading.position, null);
        }
        try {
            ZoneId chosenZone = reading.zone == null ? zone : reading.zone;
            Parsed parsed = new Parsed(reading.fields, chosenZone, resolverStyle == ResolverStyle.STRICT);
            return query.queryFrom(isInstant && zone == null ? parsed.instantAlone() : parsed);
        } catch (RuntimeException e) {
            throw isInstant && !reading.fields.containsKey(ChronoField.INSTANT_SECONDS)
                    ? failure(text, " at index 0", 0, null) : failure(text, ": " + e.getMessage(), 0, e);
        }
    }

    private static RuntimeException failure(CharSequence text, String detail, int index, Throwable cause) {
        String shown = text.length() > SHOWN_LENGTH ? text.subSequence(0, SHOWN_LENGTH) + "..."
                : text.toString();
        return new DateTimeParseException("Text '" + shown + "' could not be parsed" + detail, text, index,
                cause);
    }

    /** The JDK's text shows its own inner parts, which have no counterparts here. */
    @Override
    public String toString() {
        throw Host.unsupported("DateTimeFormatter.toString()");
    }
}
