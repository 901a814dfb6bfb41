"""One character against another: what each system supplies, and the solver that they share."""
