"""What happens after an unexpected error: the game is saved, a log is written, and the player is told."""

import sys
from contextlib import suppress

from game import __version__
from game.app.application import Application
from game.storage.folder import write_crash_log
from game.words import later
from game.words.notice import Notice, notice

_SAVING_SECONDS = 1.0


def report_crash(application: Application, error: Exception, *, on_screen: bool) -> Notice:
    """Save, log and apologise, and return the apology."""
    import traceback

    context = application.context
    context.jobs.cancel()
    with suppress(Exception):  # the scene that failed may fail again
        context.stack.clear()
    context.stack.scenes.clear()
    application.store.save()
    if application.store.flush(_SAVING_SECONDS):
        saved = later("Your game is saved.")
    else:
        saved = later("Your game could not be saved.")
    report = f"Pocket Aces {__version__}, Python {sys.version}\n{''.join(traceback.format_exception(error))}"
    log = write_crash_log(context.data_dir, report)
    if log:
        details = later("The details are in {path}", path=str(log))
    else:
        details = later("No log could be written: {error}", error=str(error))
    # Translators: the error is a name such as KeyError.
    message = notice(later("Something went wrong ({error}).", error=type(error).__name__), saved, details)
    if on_screen:
        with suppress(Exception):
            from game.scenes.shell.apology import ApologyScreen

            context.stack.push(ApologyScreen(context, str(message)))
            application.loop.run()
    return message
