"""How fast a deployment answers, from a message's arrival at Telegram to its mark's sending."""
