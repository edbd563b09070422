package java.lang;

import jdk.internal.Host;

public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object obj) {
        return this == obj;
    }

    protected native Object clone() throws CloneNotSupportedException;

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    public final void notify() {
        throw Host.unsupported("Object.notify");
    }

    public final void notifyAll() {
        throw Host.unsupported("Object.notifyAll");
    }

    public final void wait() throws InterruptedException {
        wait(0);
    }

    public final void wait(long millis) throws InterruptedException {
        throw Host.unsupported("Object.wait");
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(millis);
    }

    protected void finalize() throws Throwable {}
}
