"""What each instruction does. Each is compiled to a handler that runs a group of waves."""
