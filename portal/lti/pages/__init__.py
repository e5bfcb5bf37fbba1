"""The pages that an LMS sends people to."""
