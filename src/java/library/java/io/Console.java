package java.io;

/** Only the type of {@code System.console()}, which is null: a program's input is never a terminal. */
public final class Console implements Flushable {
    private Console() {}

    @Override
    public void flush() {
        System.out.flush();
    }
}
