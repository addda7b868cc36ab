"""What the screens have to tell a player who plays by ear. The narrator takes it from here."""


class Ear:
    def __init__(self) -> None:
        self.on = False
        self.full = True  # else only the gist is wanted
        self._told: list[str] = []

    def tell(self, *phrases: str) -> None:
        if self.on:
            self._told += filter(None, phrases)

    def tell_in_full(self, *phrases: str) -> None:
        """Tell what the brief setting leaves out."""
        if self.full:
            self.tell(*phrases)

    def take(self) -> list[str]:
        told, self._told = self._told, []
        return told
