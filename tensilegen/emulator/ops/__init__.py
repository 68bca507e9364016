"""What each instruction does. A builder turns one into a step that runs a group of waves."""
