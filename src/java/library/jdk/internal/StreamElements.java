package jdk.internal;

import java.util.ArrayList;

/** The elements of a finished stream: the one collection whose nulls {@code List.copyOf} lets through. */
public final class StreamElements<E> extends ArrayList<E> {}
