"""Question banks. A reader turns a file into entries, which `reading` checks and names."""
