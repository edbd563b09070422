import java.util.List;

class Printer {
    void print(List<String> names) {}

    void print(List<Integer> ages) {} // error: same_erasure
}
