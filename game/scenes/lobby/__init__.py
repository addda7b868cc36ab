"""The screens around the games. They work from the registry, and name no game."""
