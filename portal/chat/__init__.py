"""The web's ways into the inbox: the chat page, and Telegram's webhook."""
