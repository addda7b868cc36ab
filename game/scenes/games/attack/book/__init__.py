"""The puzzle book, which is played on Attack's board."""
