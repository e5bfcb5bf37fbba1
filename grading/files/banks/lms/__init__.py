"""The exports of Moodle and Canvas. Each reader yields items, which `items` interprets."""
