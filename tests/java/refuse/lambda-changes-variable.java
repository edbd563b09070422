import java.util.List;

class Main {
    void add(List<Integer> numbers) {
        int total = 0;
        numbers.forEach(number -> total += number); // error: lambda_uses_changed_variable
    }
}
