import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;

class Main {
    static final LocalTime TIME = LocalTime.of(22, 45, 30, 120_000_000);
    static final LocalDateTime MOMENT = LocalDate.of(2024, 2, 28).atTime(TIME);

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void times() {
        show(TIME, LocalTime.NOON, LocalTime.MAX, LocalTime.ofSecondOfDay(3661), TIME.withNano(1000),
                TIME.hashCode());
        show(TIME.getHour(), TIME.getMinute(), TIME.getSecond(), TIME.toSecondOfDay(),
                TIME.isAfter(LocalTime.NOON));
        show(TIME.plusHours(3), TIME.plusMinutes(-2000), TIME.minusSeconds(31), TIME.minusNanos(1),
                TIME.withHour(0));
        attempt(() -> LocalTime.of(24, 0));
        attempt(() -> LocalTime.of(1, 60));
        for (ChronoField field : ChronoField.values()) {
            attempt(() -> TIME.getLong(field) + " " + TIME.with(field, 1));
        }
    }

    static void datesWithTimes() {
        show(MOMENT, LocalDateTime.of(2024, Month.MAY, 1, 0, 0), MOMENT.toLocalDate().atStartOfDay(),
                MOMENT.hashCode());
        show(MOMENT.plusHours(2), MOMENT.minusMinutes(3000), MOMENT.plusSeconds(1_000_000_000),
                MOMENT.plusMonths(1));
        show(MOMENT.getDayOfWeek(), MOMENT.withDayOfMonth(1).withMinute(0), MOMENT.with(LocalTime.NOON));
        LocalDateTime later = LocalDateTime.of(2025, 2, 28, 8, 0, 1);
        show(MOMENT.isBefore(later), MOMENT.compareTo(later), MOMENT.equals(later),
                MOMENT.toEpochSecond(ZoneOffset.UTC));
        for (ChronoUnit unit : ChronoUnit.values()) {
            attempt(() -> MOMENT.until(later, unit) + " " + later.until(MOMENT, unit));
            attempt(() -> MOMENT.truncatedTo(unit) + " " + TIME.until(LocalTime.NOON, unit));
        }
    }

    static void durations() {
        for (long millis : new long[] {0, 1, -1, 59_500, -60_000, -60_500, 93_784_005}) {
            Duration span = Duration.ofMillis(millis);
            show(span, span.getSeconds(), span.getNano(), span.toMillis(), span.toMinutes(), span.toHours(),
                    span.toDays());
            show(span.toHoursPart(), span.toMinutesPart(), span.toSecondsPart(), span.abs(), span.hashCode());
            show(span.multipliedBy(3), span.dividedBy(7), span.plusDays(1).minusHours(2),
                    Duration.parse(span.toString()));
            show(span.truncatedTo(ChronoUnit.MINUTES), span.compareTo(Duration.ZERO), MOMENT.minus(span));
        }
        show(Duration.between(TIME, LocalTime.NOON), Duration.between(MOMENT, MOMENT.plusYears(400)));
        attempt(() -> Duration.between(LocalDate.EPOCH, LocalDate.EPOCH.plusDays(1)));
        attempt(() -> Duration.of(1, ChronoUnit.MONTHS));
        attempt(() -> Duration.parse("1h"));
    }

    static void instants() {
        Instant instant = Instant.ofEpochMilli(1_709_647_629_120L);
        show(instant, Instant.EPOCH, Instant.MIN, Instant.MAX, instant.getEpochSecond(), instant.hashCode());
        show(instant.plus(1, ChronoUnit.DAYS), instant.minusMillis(120),
                instant.truncatedTo(ChronoUnit.HOURS));
        show(Duration.between(Instant.EPOCH, instant),
                Instant.parse("2024-03-05T10:00:00-03:00").toEpochMilli());
        attempt(() -> instant.plus(1, ChronoUnit.MONTHS));
        attempt(() -> LocalDate.from(instant));
        attempt(() -> Instant.parse("2024-13-05T10:00:00Z"));
    }

    static void zones() {
        ZonedDateTime brazil = MOMENT.atZone(ZoneId.of("America/Sao_Paulo"));
        show(brazil, brazil.toInstant(), brazil.withZoneSameInstant(ZoneOffset.ofHours(2)),
                brazil.plusDays(2).getMonth());
        show(ZonedDateTime.parse(brazil.toString()).equals(brazil), brazil.getOffset(),
                ZoneOffset.of("+0530"));
        show(LocalDate.ofInstant(brazil.toInstant(), ZoneId.of("UTC")),
                LocalDate.EPOCH.atStartOfDay(ZoneOffset.UTC));
    }

    public static void main(String[] args) {
        times();
        datesWithTimes();
        durations();
        instants();
        zones();
    }
}
