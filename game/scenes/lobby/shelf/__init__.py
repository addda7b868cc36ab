"""The shelf: the medals, and the card backs and felts that the Circuit gives."""
