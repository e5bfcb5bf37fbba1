"""Starting the processes, and keeping them well."""
