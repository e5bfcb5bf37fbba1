"""The conversation, a topic a module. `bot.router` says what leads to each function."""
