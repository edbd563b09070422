class Main {
    void run(int age) {
        catch (Exception problem) { // error: clause_without_try
        }
    }
}
