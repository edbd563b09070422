class Account {
    Account() throws Exception {}
}

class Savings extends Account {} // error: unreported_in_default_constructor
