package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A whole pattern, or an optional stretch of one. */
record Section(List<Part> parts, boolean isOptional) implements Part {
    @Override
    public boolean fits(TemporalAccessor temporal) {
        return true;
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            if (isOptional && !part.fits(temporal)) {
                return "";
            }
            text.append(part.write(temporal, formatter));
        }
        return text.toString();
    }

    @Override
    public boolean read(Reading reading) {
        int start = reading.position;
        Map<ChronoField, Long> before = new LinkedHashMap<>(reading.fields);
        for (Part part : parts) {
            if (!part.read(reading)) {
                reading.position = isOptional ? start : reading.position;
                reading.fields = before;
                return isOptional;
            }
        }
        return true;
    }
}
