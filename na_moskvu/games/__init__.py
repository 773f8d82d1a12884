"""Pure rules: no I/O, clock, wording or global state."""
