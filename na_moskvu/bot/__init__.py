"""Settings, the command line, wiring, the intake of updates and delivery."""
