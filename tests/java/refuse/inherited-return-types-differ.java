interface Counted {
    int size();
}

interface Measured {
    double size();
}

interface Parcel extends Counted, Measured {} // error: inherited_return_types_differ
