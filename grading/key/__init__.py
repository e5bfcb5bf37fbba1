"""A teacher's key: what it holds once it is read, and how it is read, written and edited."""
