"""The subcommands of `ownwords`, a module each."""
