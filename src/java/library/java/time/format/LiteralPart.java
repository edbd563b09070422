package java.time.format;

import java.time.temporal.TemporalAccessor;

record LiteralPart(String text) implements Part {
    @Override
    public boolean fits(TemporalAccessor temporal) {
        return true;
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        return text;
    }

    @Override
    public boolean read(Reading reading) {
        return reading.accept(text);
    }
}
