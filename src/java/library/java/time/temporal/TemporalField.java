package java.time.temporal;

public interface TemporalField {
    TemporalUnit getBaseUnit();

    TemporalUnit getRangeUnit();

    ValueRange range();

    boolean isDateBased();

    boolean isTimeBased();

    long getFrom(TemporalAccessor temporal);

    @Override
    String toString();
}
