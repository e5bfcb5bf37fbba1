"""Reads an answer for its meaning. It is the only checker that uses the model."""
