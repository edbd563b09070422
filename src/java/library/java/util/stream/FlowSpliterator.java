package java.util.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import jdk.internal.Host;

/** Lets the elements of a flow be pulled one at a time. */
final class FlowSpliterator<T> implements Spliterator<T> {
    private final Flow<T> flow;
    /** What the last step gave, and nobody has taken yet. */
    private final List<T> ready = new ArrayList<T>();
    private Pump pump;

    FlowSpliterator(Flow<T> flow) {
        this.flow = flow;
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        if (pump == null) {
            pump = flow.connect(ready::add);
        }
        while (ready.isEmpty()) {
            if (!pump.step()) {
                return false;
            }
        }
        action.accept(ready.remove(0));
        return true;
    }

    @Override
    public Spliterator<T> trySplit() {
        throw Host.unsupported("Spliterator.trySplit");
    }

    @Override
    public long estimateSize() {
        long size = flow.exactSize();
        return size == Flow.UNKNOWN ? Long.MAX_VALUE : size;
    }

    @Override
    public int characteristics() {
        return flow.exactSize() == Flow.UNKNOWN ? ORDERED : ORDERED | SIZED | SUBSIZED;
    }
}
