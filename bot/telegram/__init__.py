"""Telegram as a channel, through python-telegram-bot."""

CHANNEL = "telegram"
