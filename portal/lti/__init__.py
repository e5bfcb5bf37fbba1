"""ownwords as an LTI 1.3 tool: launches from an LMS, its rosters, and marks sent back to it."""
