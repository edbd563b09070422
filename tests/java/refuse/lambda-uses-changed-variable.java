class Main {
    void run() {
        int count = 0;
        Runnable show = () -> System.out.println(count); // error: lambda_uses_changed_variable
        count++;
    }
}
