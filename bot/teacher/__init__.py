"""What an instructor does in the chat: write, post, review and read results."""
