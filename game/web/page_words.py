"""What the page itself says, when the game is not running. The site carries these in every language."""

from game.words import later

PAGE_WORDS = (
    later("Try again"),
    later("Play here"),
    later("Start again"),
    later("Licences"),
    later("Loading"),
    later("Speech on or off"),
    later("Something went wrong."),
    later("The game is open in another tab. Only one can play at a time."),
    later("The game could not be loaded. Check your connection, and that your browser is up to date."),
    later("The game cannot run from a file on your disk. Put this folder on a web server."),
    later("This browser cannot run the game. It needs a recent one, with WebAssembly turned on."),
)
