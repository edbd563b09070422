interface Main {
    int age; // error: constant_without_value
}
