"""The `wk` command: a module per subcommand."""
