"""The shelf: the medals, and the card backs and tables that the Circuit gives."""
