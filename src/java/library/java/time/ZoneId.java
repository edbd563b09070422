package java.time;

import java.io.Serializable;
import java.time.temporal.TemporalAccessor;
import java.util.Objects;
import jdk.internal.Temporals;

public abstract class ZoneId implements Serializable {
    ZoneId() {}

    public static ZoneId systemDefault() {
        return of("Etc/UTC");
    }

    public static ZoneId of(String id) {
        boolean isOffset = Objects.requireNonNull(id, "zoneId").length() <= 1 || id.startsWith("+")
                || id.startsWith("-");
        return isOffset ? ZoneOffset.of(id) : ZoneRegion.named(id);
    }

    public static ZoneId from(TemporalAccessor temporal) {
        ZoneId zone = temporal.query(new Temporals.ZoneQuery());
        if (zone == null) {
            throw Temporals.unobtainable("ZoneId", temporal);
        }
        return zone;
    }

    public abstract String getId();

    abstract ZoneOffset offsetAt(long epochSecond);

    @Override
    public boolean equals(Object other) {
        return other instanceof ZoneId that && getId().equals(that.getId());
    }

    @Override
    public int hashCode() {
        return getId().hashCode();
    }

    @Override
    public String toString() {
        return getId();
    }
}
