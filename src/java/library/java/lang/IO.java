package java.lang;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

/** The console of JDK 25, which newer course material uses. */
public final class IO {
    private static BufferedReader input;

    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln() {
        if (input == null) {
            input = new BufferedReader(new InputStreamReader(System.in));
        }
        try {
            return input.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
