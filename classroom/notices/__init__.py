"""What a class hears unasked: new quizzes, reminders, nudges and its instructors' messages.

It all goes through `delivery.queue`. A student's own marks and replies go straight to the outbox.
"""
