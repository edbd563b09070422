class Box<T> {
    public boolean equals(T other) { // error: same_erasure
        return false;
    }
}
