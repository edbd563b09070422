package java.util.stream;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A stream's hold on its flow, which it gives up once; and the operations that are alike for all kinds. */
abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    private final Flow<T> flow;
    private boolean used;

    Pipeline(Flow<T> flow) {
        this.flow = flow;
    }

    /** A stream of this kind. */
    abstract S over(Flow<T> next);

    final Flow<T> take() {
        checkUnused();
        used = true;
        return flow;
    }

    /** Checks an operation's function, then takes the flow. */
    final Flow<T> takeFor(Object function) {
        Objects.requireNonNull(function);
        return take();
    }

    final <R> R collectInto(Supplier<R> maker, BiConsumer<R, ? super T> adder, Object combiner) {
        Flow<T> elements = takeFor(combiner);
        R container = maker.get();
        elements.forEach(element -> adder.accept(container, element));
        return container;
    }

    public S distinct() {
        return over(take().distinct());
    }

    public S sorted() {
        return over(take().sorted(null));
    }

    public S limit(long count) {
        checkCount(count);
        return over(take().limit(count));
    }

    public S skip(long count) {
        checkCount(count);
        return count == 0 ? (S) this : over(take().skip(count));
    }

    public long count() {
        return take().count();
    }

    @Override
    public boolean isParallel() {
        return flow.lifecycle.parallel;
    }

    @Override
    public S sequential() {
        flow.lifecycle.parallel = false;
        return (S) this;
    }

    /** Only the flag changes: a program has one thread. */
    @Override
    public S parallel() {
        flow.lifecycle.parallel = true;
        return (S) this;
    }

    @Override
    public S unordered() {
        return (S) this;
    }

    @Override
    public S onClose(Runnable handler) {
        checkUnused();
        flow.lifecycle.onClose(Objects.requireNonNull(handler));
        return (S) this;
    }

    @Override
    public void close() {
        used = true;
        flow.lifecycle.close();
    }

    private void checkUnused() {
        if (used) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
    }

    private static void checkCount(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
    }
}
