"""The command line, settings, and the wiring of processes."""
