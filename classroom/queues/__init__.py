"""How messages and work pass between processes without being lost."""
