"""The parts that messages are made of, and the wording that several topics share."""
