package jdk.internal;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;

/** Turns text into bytes and back. Unlike {@code Charset} it costs a program next to nothing to load. */
public class Encoding {
    public static final Encoding UTF_8 = new Encoding();

    Encoding() {}

    public static Encoding of(Charset charset) {
        return switch (charset.name()) {
            case "UTF-8" -> UTF_8;
            case "US-ASCII" -> ByteEncoding.ascii();
            case "ISO-8859-1" -> ByteEncoding.latin1();
            case "windows-1252" -> new ByteEncoding("Cp1252", ByteEncoding.WINDOWS_1252);
            case "IBM850" -> new ByteEncoding("Cp850", ByteEncoding.IBM_850);
            default -> throw Host.unsupported("Charset " + charset.name());
        };
    }

    public static Encoding named(String name) throws UnsupportedEncodingException {
        if (name == null) {
            throw new NullPointerException();
        }
        try {
            return of(Charset.forName(name));
        } catch (IllegalCharsetNameException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    /** The name by which {@code java.io} knows it. */
    public String historicalName() {
        return "UTF8";
    }

    public native byte[] encode(char[] text);

    public native char[] decode(byte[] bytes, int start, int count);

    /** How many of the first {@code count} bytes are left without a last character that is cut short. */
    public int wholeLength(byte[] bytes, int count) {
        for (int tail = 1; tail <= 3 && tail <= count; tail++) {
            int value = bytes[count - tail] & 0xFF;
            if (value < 0x80) {
                break;
            }
            if (value >= 0xC0) {
                int needed = value >= 0xF0 ? 4 : value >= 0xE0 ? 3 : 2;
                return tail < needed ? count - tail : count;
            }
        }
        return count;
    }
}
