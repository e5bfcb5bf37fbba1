"""A person on every channel: recognising them, signing them in, and merging two into one."""
