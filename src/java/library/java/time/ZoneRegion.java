package java.time;

import jdk.internal.Host;

/** Universal time, and some of Brazil's zones since their last summer time. */
final class ZoneRegion extends ZoneId {
    private final String id;
    private final ZoneOffset offset;
    /** The epoch second from which the offset has not changed. */
    private final long steadySince;

    private ZoneRegion(String id, int hours, LocalDate steadySince) {
        this.id = id;
        offset = ZoneOffset.ofHours(hours);
        this.steadySince = steadySince.atStartOfDay().toEpochSecond(ZoneOffset.UTC);
    }

    static ZoneRegion named(String id) {
        return switch (id) {
            case "UTC", "Etc/UTC", "GMT" -> new ZoneRegion(id, 0, LocalDate.MIN);
            case "America/Sao_Paulo" -> new ZoneRegion(id, -3, LocalDate.of(2019, 2, 18));
            case "America/Fortaleza", "America/Recife" -> new ZoneRegion(id, -3, LocalDate.of(2002, 2, 18));
            case "America/Manaus" -> new ZoneRegion(id, -4, LocalDate.of(1994, 2, 21));
            default -> throw Host.unsupported("ZoneId.of(\"" + id + "\")");
        };
    }

    @Override
    public String getId() {
        return id;
    }

    @Override
    ZoneOffset offsetAt(long epochSecond) {
        if (epochSecond < steadySince) {
            throw Host.unsupported(id + " < " + Instant.ofEpochSecond(steadySince));
        }
        return offset;
    }
}
