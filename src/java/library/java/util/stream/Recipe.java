package java.util.stream;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A collector made of its functions. */
final class Recipe<T, A, R> implements Collector<T, A, R> {
    private final Supplier<A> maker;
    private final BiConsumer<A, T> adder;
    private final BinaryOperator<A> combiner;
    /** Null when the container is the result. */
    private final Function<A, R> finisher;
    private final Collector.Characteristics[] traits;

    Recipe(Supplier<A> maker, BiConsumer<A, T> adder, BinaryOperator<A> combiner, Function<A, R> finisher,
            Collector.Characteristics... traits) {
        this.maker = Objects.requireNonNull(maker);
        this.adder = Objects.requireNonNull(adder);
        this.combiner = Objects.requireNonNull(combiner);
        this.finisher = finisher;
        this.traits = traits;
    }

    /** A collector that declares its finisher to be the identity is not asked for it. */
    static <A, R> Function<A, R> finisherOf(Collector<?, A, R> collector) {
        boolean trivial = !(collector instanceof Recipe)
                && collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
        return trivial ? container -> (R) container : collector.finisher();
    }

    @Override
    public Supplier<A> supplier() {
        return maker;
    }

    @Override
    public BiConsumer<A, T> accumulator() {
        return adder;
    }

    @Override
    public BinaryOperator<A> combiner() {
        return combiner;
    }

    @Override
    public Function<A, R> finisher() {
        return finisher == null ? container -> (R) container : finisher;
    }

    @Override
    public Set<Collector.Characteristics> characteristics() {
        Set<Collector.Characteristics> all = EnumSet.noneOf(Collector.Characteristics.class);
        Collections.addAll(all, traits);
        if (finisher == null) {
            all.add(Collector.Characteristics.IDENTITY_FINISH);
        }
        return Collections.unmodifiableSet(all);
    }
}
