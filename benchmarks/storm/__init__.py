"""The parts of the chaos run. docs/reliability.md has the method."""
