package java.util.stream;

import java.util.ArrayList;
import java.util.List;

/** The base of the stream builders, which take no more elements once they have built. */
class Gathering<T> {
    private List<T> elements = new ArrayList<T>();

    final void gather(T element) {
        unbuilt().add(element);
    }

    final Flow<T> finish() {
        Flow<T> flow = Sources.<T>from(unbuilt().spliterator());
        elements = null;
        return flow;
    }

    private List<T> unbuilt() {
        if (elements == null) {
            throw new IllegalStateException();
        }
        return elements;
    }
}
