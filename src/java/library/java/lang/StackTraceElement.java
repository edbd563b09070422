package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
    private static final int NATIVE_LINE = -2;

    private final String declaringClass;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String declaringClass, String methodName, String fileName, int lineNumber) {
        this.declaringClass = Objects.requireNonNull(declaringClass, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    public String getClassName() {
        return declaringClass;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public String getModuleName() {
        return declaringClass.startsWith("java.") || declaringClass.startsWith("jdk.") ? "java.base" : null;
    }

    public boolean isNativeMethod() {
        return lineNumber == NATIVE_LINE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StackTraceElement that && lineNumber == that.lineNumber
                && declaringClass.equals(that.declaringClass) && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName);
    }

    @Override
    public int hashCode() {
        return Objects.hash(declaringClass, methodName, fileName, lineNumber);
    }

    @Override
    public String toString() {
        String module = getModuleName();
        return (module == null ? "" : module + "/") + declaringClass + "." + methodName + "(" + place() + ")";
    }

    private String place() {
        if (isNativeMethod()) {
            return "Native Method";
        }
        if (fileName == null) {
            return "Unknown Source";
        }
        return lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
    }
}
