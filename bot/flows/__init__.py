"""The conversation, a topic a module. `bot.routes` says how each function is reached."""
