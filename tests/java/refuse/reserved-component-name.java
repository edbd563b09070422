record Ticket(int wait) {} // error: reserved_component_name
