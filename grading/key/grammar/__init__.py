"""The notation of mark schemes: from a typed key to an outline of its items and instructions."""
