"""Trains and measures the heads that tell an attempt from other messages."""
