"""A deployment on loopback with a school in it, which `load` and `faults` both run on."""
