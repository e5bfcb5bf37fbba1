"""A person's own data: a copy of it, its erasure, and how long it is kept."""
