"""Playing by ear. Nothing here is loaded until speech is turned on."""
