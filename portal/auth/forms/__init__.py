"""What every form gets: sent twice it acts once, and what was typed into it is not lost."""
