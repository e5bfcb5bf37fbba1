"""A checker for each kind of key. A new kind is one module here, and one line in `kinds`."""
