package java.io;

import java.util.Objects;
import java.util.stream.Stream;
import jdk.internal.Ranges;

public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;
    private static final int MARK_LOST = -2;

    private final Reader in;
    /** Null once closed. The unread text lies between {@code position} and {@code end}. */
    private char[] buffer;
    private int position;
    private int end;
    /** The last line ended in a carriage return, so a line feed that comes next belongs to it. */
    private boolean afterReturn;
    private int mark = UNMARKED;
    private int markLimit;
    private boolean markAfterReturn;

    public BufferedReader(Reader in) {
        this(in, Buffers.DEFAULT_SIZE);
    }

    public BufferedReader(Reader in, int size) {
        if (in == null) {
            throw new NullPointerException();
        }
        this.in = in;
        buffer = new char[Buffers.checkedSize(size)];
    }

    /** Reads until there is an unread character. False at the end of the input. */
    private boolean hasMore() throws IOException {
        requireOpen();
        while (position == end || afterReturn) {
            if (position < end) {
                skipOwedLineFeed();
            } else if (!refill()) {
                return false;
            }
        }
        return true;
    }

    private void skipOwedLineFeed() {
        afterReturn = false;
        if (buffer[position] == '\n') {
            position++;
        }
    }

    private boolean refill() throws IOException {
        if (mark >= 0 && end - mark >= markLimit) {
            mark = MARK_LOST;
        }
        int kept = mark < 0 ? 0 : end - mark;
        if (mark >= 0) {
            char[] target = kept < buffer.length ? buffer : new char[Math.min(kept * 2, markLimit)];
            System.arraycopy(buffer, mark, target, 0, kept);
            buffer = target;
            mark = 0;
        }
        position = kept;
        end = kept;
        int count = in.read(buffer, kept, buffer.length - kept);
        end += count < 0 ? 0 : count;
        return count >= 0;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? buffer[position++] : -1;
    }

    @Override
    public int read(char[] target, int start, int count) throws IOException {
        requireOpen();
        Ranges.check(start, count, target.length);
        int done = 0;
        while (done < count && (done == 0 || ready()) && hasMore()) {
            int taken = Math.min(count - done, end - position);
            System.arraycopy(buffer, position, target, start + done, taken);
            position += taken;
            done += taken;
        }
        return done == 0 && count > 0 ? -1 : done;
    }

    public String readLine() throws IOException {
        StringBuilder earlier = null;
        while (hasMore()) {
            int start = position;
            position = endOfLine(buffer, start, end);
            String piece = new String(buffer, start, position - start);
            if (position < end) {
                afterReturn = buffer[position++] == '\r';
                return earlier == null ? piece : earlier.append(piece).toString();
            }
            earlier = (earlier == null ? new StringBuilder() : earlier).append(piece);
        }
        return earlier == null ? null : earlier.toString();
    }

    private static int endOfLine(char[] text, int start, int end) {
        int index = start;
        while (index < end && (text[index] > '\r' || text[index] != '\n' && text[index] != '\r')) {
            index++;
        }
        return index;
    }

    public Stream<String> lines() {
        return Stream.generate(this::readLineUnchecked).takeWhile(Objects::nonNull);
    }

    private String readLineUnchecked() {
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean ready() throws IOException {
        requireOpen();
        if (afterReturn && (position < end || in.ready() && refill() && position < end)) {
            skipOwedLineFeed();
        }
        return position < end || in.ready();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        requireOpen();
        mark = position;
        markLimit = limit;
        markAfterReturn = afterReturn;
    }

    @Override
    public void reset() throws IOException {
        requireOpen();
        if (mark < 0) {
            throw new IOException(mark == MARK_LOST ? "Mark invalid" : "Stream not marked");
        }
        position = mark;
        afterReturn = markAfterReturn;
    }

    @Override
    public void close() throws IOException {
        if (buffer != null) {
            buffer = null;
            in.close();
        }
    }

    private void requireOpen() throws IOException {
        if (buffer == null) {
            throw Buffers.closed();
        }
    }
}
