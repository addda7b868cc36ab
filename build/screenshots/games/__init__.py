"""For each game: its stops on the tour, a season's history, and the longest values that it can show."""
