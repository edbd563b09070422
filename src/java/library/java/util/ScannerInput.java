package java.util;

import java.io.IOException;
import java.io.Reader;

/**
 * A scanner's unread text, cut into lines and at white space. It reads only when the answer depends on what
 * comes next, since reading may make the program wait for its user.
 */
final class ScannerInput {
    private static final int PIECE = 1024;

    final Reader source;
    char[] buffer;
    /** The unread text lies between these two. */
    int position;
    int limit;
    boolean ended;
    IOException failure;
    /** Where the token that was last found begins and ends. */
    int tokenStart;
    int tokenEnd;

    ScannerInput(Reader source) {
        this.source = source;
        buffer = new char[PIECE];
    }

    ScannerInput(String text) {
        source = null;
        buffer = text.toCharArray();
        limit = buffer.length;
        ended = true;
    }

    /** Reads until there is a character this far past the position, which may move. False if none comes. */
    boolean reach(int offset) {
        while (position + offset >= limit) {
            if (ended) {
                return false;
            }
            read();
        }
        return true;
    }

    void read() {
        if (limit == buffer.length) {
            int unread = limit - position;
            char[] roomier = new char[unread * 2 + PIECE];
            System.arraycopy(buffer, position, roomier, 0, unread);
            buffer = roomier;
            position = 0;
            limit = unread;
        }
        try {
            int count = source.read(buffer, limit, buffer.length - limit);
            if (count < 0) {
                ended = true;
            } else {
                limit += count;
            }
        } catch (IOException e) {
            failure = e;
            ended = true;
        }
    }

    /** How far past the position a run of white space, or of anything else, ends. */
    int endOfRun(int from, boolean ofSpace) {
        int offset = from;
        while (position + offset < limit || reach(offset)) {
            char c = buffer[position + offset];
            boolean space = c == ' ' || c == '\n' || (c < ' ' || c > '~') && Character.isWhitespace(c);
            if (space != ofSpace) {
                break;
            }
            offset++;
        }
        return offset;
    }

    /** Finds the next token without consuming it. Null at the end of the input. */
    String findToken() {
        int start = endOfRun(0, true);
        int end = endOfRun(start, false);
        tokenStart = position + start;
        tokenEnd = position + end;
        return end == start ? null : new String(buffer, tokenStart, end - start);
    }

    /** Consumes the next token if it is one to nine plain digits, and gives its value. Otherwise -1. */
    int takeSmallNumber() {
        int start = endOfRun(0, true);
        int end = endOfRun(start, false);
        if (end == start || end - start > 9) {
            return -1;
        }
        int value = 0;
        for (int i = position + start; i < position + end; i++) {
            char c = buffer[i];
            if (c < '0' || c > '9') {
                return -1;
            }
            value = value * 10 + c - '0';
        }
        position += end;
        return value;
    }

    /** How far past the position the line's text ends. */
    int endOfLine() {
        int offset = 0;
        while (position + offset < limit || reach(offset)) {
            char c = buffer[position + offset];
            if (c < ' ' ? c == '\n' || c == '\r' : c >= 0x85 && (c == 0x85 || c == 0x2028 || c == 0x2029)) {
                break;
            }
            offset++;
        }
        return offset;
    }

    /** Consumes the rest of the line. Null at the end of the input. */
    String takeLine() {
        int length = endOfLine();
        int taken = length;
        if (position + length < limit) {
            boolean pair = buffer[position + length] == '\r' && reach(length + 1)
                    && buffer[position + length + 1] == '\n';
            taken += pair ? 2 : 1;
        }
        if (taken == 0) {
            return null;
        }
        // Students test for an empty line with ==, and in the JDK that works.
        String line = length == 0 ? "" : new String(buffer, position, length);
        position += taken;
        return line;
    }
}
