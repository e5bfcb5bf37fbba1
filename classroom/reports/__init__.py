"""What a class's marks add up to."""
