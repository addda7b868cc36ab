"""The shelf: the medals, the card backs and felts that the Circuit gives, and the games' own pages."""
