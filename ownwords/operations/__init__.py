"""Starting, checking and looking after the processes."""
