class Main {
    void run() {
        for (int index = 0; index < 3; index++) {
            Runnable show = () -> System.out.println(index); // error: lambda_uses_changed_variable
        }
    }
}
