package java.io;

/** Only the type of {@code System.console()}, which is null: a program's input is never a terminal. */
public final class Console {
    private Console() {}
}
