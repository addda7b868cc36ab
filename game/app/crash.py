"""What happens after an unexpected error: the game is saved, a log is written, and the player is told."""

import sys
from contextlib import suppress

from game import __version__
from game.app.application import Application
from game.storage.folder import write_crash_log

_SAVING_SECONDS = 1.0


def report_crash(application: Application, error: Exception, *, on_screen: bool) -> str:
    """Returns what to tell the player."""
    import traceback

    context = application.context
    context.jobs.cancel()
    with suppress(Exception):  # the scene that failed may fail again
        context.stack.clear()
    context.stack.scenes.clear()
    application.store.save()
    saved = (
        "Your game is saved." if application.store.flush(_SAVING_SECONDS) else "Your game could not be saved."
    )
    report = f"Pocket Aces {__version__}, Python {sys.version}\n{''.join(traceback.format_exception(error))}"
    log = write_crash_log(context.data_dir, report)
    details = f"The details are in {log}" if log else f"No log could be written: {error}"
    message = f"Something went wrong ({type(error).__name__}). {saved} {details}"
    if on_screen:
        with suppress(Exception):
            from game.scenes.shell.apology import ApologyScreen

            context.stack.push(ApologyScreen(context, message))
            application.loop.run()
    return message
