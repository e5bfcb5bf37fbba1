"""What anyone can do in a private chat: join, answer, practise and see their progress."""
