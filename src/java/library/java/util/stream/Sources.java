package java.util.stream;

import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The flows with which streams begin. */
final class Sources {
    private Sources() {}

    static <T> Flow<T> from(Spliterator<? extends T> source) {
        boolean ascending = source.hasCharacteristics(Spliterator.SORTED) && source.getComparator() == null;
        return new Flow<T>(
                new Lifecycle(), sink -> new SourcePump<T>(() -> source, sink), source::getExactSizeIfKnown, ascending);
    }

    /** Uses a stream up, and gives its elements. */
    static <T> Flow<T> flowOf(BaseStream<? extends T, ?> stream) {
        if (stream instanceof Pipeline) {
            return ((Pipeline<T, ?>) stream).take();
        }
        return Sources.<T>from(stream.spliterator());
    }

    /** The elements for the numbers from {@code first} to {@code last}, both included. */
    static <T> Flow<T> counting(long first, long last, LongFunction<T> element, boolean ascending) {
        long count = first > last ? 0 : last - first + 1;
        long size = count > 0 || first > last ? count : Flow.UNKNOWN;
        return new Flow<T>(new Lifecycle(), sink -> new Counter<T>(first, last, element, sink), () -> size, ascending);
    }

    static <T> Flow<T> generate(Supplier<? extends T> supplier) {
        return Sources.<T>unsized(sink -> () -> {
            sink.accept(supplier.get());
            return true;
        });
    }

    static <T> Flow<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Object[] latest = {seed};
        boolean[] begun = {false};
        Flow<T> endless = Sources.<T>generate(() -> {
            latest[0] = begun[0] ? next.apply((T) latest[0]) : seed;
            begun[0] = true;
            return (T) latest[0];
        });
        return endless.takeWhile(goesOn);
    }

    static <T> Flow<T> concat(BaseStream<? extends T, ?> first, BaseStream<? extends T, ?> second) {
        Objects.requireNonNull(second);
        Flow<T> head = Sources.<T>flowOf(Objects.requireNonNull(first));
        Flow<T> tail = Sources.<T>flowOf(second);
        Lifecycle lifecycle = new Lifecycle();
        lifecycle.parallel = first.isParallel() || second.isParallel();
        lifecycle.onClose(first::close);
        lifecycle.onClose(second::close);
        LongSupplier size = () -> {
            long total = head.exactSize() + tail.exactSize();
            return head.exactSize() < 0 || tail.exactSize() < 0 || total < 0 ? Flow.UNKNOWN : total;
        };
        return new Flow<T>(lifecycle, sink -> new Sequence(head.connect(sink), tail.connect(sink)), size, false);
    }

    private static <T> Flow<T> unsized(Function<Consumer<T>, Pump> connector) {
        return new Flow<T>(new Lifecycle(), connector, () -> Flow.UNKNOWN, false);
    }

    private static final class Counter<T> implements Pump {
        private final long last;
        private final LongFunction<T> element;
        private final Consumer<T> sink;
        private long next;
        private boolean finished;

        Counter(long first, long last, LongFunction<T> element, Consumer<T> sink) {
            this.next = first;
            this.last = last;
            this.element = element;
            this.sink = sink;
            this.finished = first > last;
        }

        @Override
        public boolean step() {
            if (finished) {
                return false;
            }
            finished = next == last;
            sink.accept(element.apply(next++));
            return true;
        }
    }

    private static final class Sequence implements Pump {
        private final Pump first;
        private final Pump second;
        private boolean inFirst = true;

        Sequence(Pump first, Pump second) {
            this.first = first;
            this.second = second;
        }

        @Override
        public boolean step() {
            inFirst = inFirst && first.step();
            return inFirst || second.step();
        }

        @Override
        public void drain() {
            if (inFirst) {
                first.drain();
            }
            second.drain();
        }
    }
}
