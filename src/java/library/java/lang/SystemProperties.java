package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import jdk.internal.Host;

/** The system properties of a JDK 17 on Linux, as far as they say nothing of the computer or its user. */
final class SystemProperties {
    private static final Map<String, String> VALUES = new HashMap<>();

    static {
        VALUES.put("line.separator", "\n");
        VALUES.put("file.separator", "/");
        VALUES.put("path.separator", ":");
        VALUES.put("file.encoding", "UTF-8");
        VALUES.put("os.name", "Linux");
        VALUES.put("java.version", "17");
        VALUES.put("java.specification.version", "17");
        VALUES.put("user.language", Host.locale().substring(0, 2));
        VALUES.put("user.country", Host.locale().substring(3));
    }

    private SystemProperties() {}

    static String get(String key) {
        String value = VALUES.get(checked(key));
        if (value == null && isOfTheComputer(key)) {
            throw Host.unsupported("System.getProperty(\"" + key + "\")");
        }
        return value;
    }

    static String set(String key, String value) {
        return VALUES.put(checked(key), Objects.requireNonNull(value));
    }

    static String clear(String key) {
        return VALUES.remove(checked(key));
    }

    private static boolean isOfTheComputer(String key) {
        return key.startsWith("java.") || key.startsWith("os.") || key.startsWith("user.");
    }

    private static String checked(String key) {
        if (Objects.requireNonNull(key, "key can't be null").isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
        return key;
    }
}
