"""The pages that people sign in to, a module for each topic."""
