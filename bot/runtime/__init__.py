"""The loops that read the inbox and empty the outbox, and how a message finds its function."""
