package java.time.temporal;

import jdk.internal.Temporals;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);

    long getLong(TemporalField field);

    default ValueRange range(TemporalField field) {
        return Temporals.supported(this, field).range();
    }

    default int get(TemporalField field) {
        ValueRange range = range(field);
        if (!range.isIntValue()) {
            throw new UnsupportedTemporalTypeException(
                    "Invalid field '" + field + "' for get() method, use getLong() instead");
        }
        return (int) getLong(field);
    }

    default <R> R query(TemporalQuery<R> query) {
        return query.queryFrom(this);
    }
}
