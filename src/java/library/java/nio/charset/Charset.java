package java.nio.charset;

import java.util.Locale;
import jdk.internal.Host;

public abstract class Charset implements Comparable<Charset> {
    private final String name;

    Charset(String name) {
        this.name = name;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "UTF-8", "UTF8" -> StandardCharsets.UTF_8;
            case "US-ASCII", "ASCII" -> StandardCharsets.US_ASCII;
            case "ISO-8859-1", "ISO8859-1", "ISO8859_1", "LATIN1" -> StandardCharsets.ISO_8859_1;
            case "WINDOWS-1252", "CP1252" -> new StandardCharsets.Standard("windows-1252");
            case "IBM850", "IBM-850", "CP850", "850" -> new StandardCharsets.Standard("IBM850");
            default -> throw unknown(name);
        };
    }

    /** The JDK has scores of charsets, so a well-formed name that we do not know may well be right. */
    private static RuntimeException unknown(String name) {
        if (name.matches("[A-Za-z0-9][A-Za-z0-9+:_.-]*")) {
            return Host.unsupported("Charset " + name);
        }
        return new IllegalCharsetNameException(name);
    }

    public final String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    @Override
    public final int compareTo(Charset that) {
        return name.compareToIgnoreCase(that.name);
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Charset that && name.equals(that.name);
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
