"""`pocket-aces` with no subcommand: open the game, and see it safely closed whatever happens."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from game.cli.exits import FAILURE, WRONG_INPUT, complain

if TYPE_CHECKING:
    from game.app.application import Application


def run(arguments: list[str]) -> int:
    gc.disable()  # start-up makes little garbage, and looking for it would take a twentieth of the time
    try:
        return _run(arguments)
    finally:
        gc.enable()


def _run(arguments: list[str]) -> int:
    if sys.platform == "linux" and not arguments:  # then no argument can be wrong, or ask for another screen
        from game.engine.outputs.splash import show_splash

        show_splash()

    from game.cli.arguments import parse_arguments

    options, script_name = parse_arguments(arguments)
    try:
        script = None if script_name is None else _open_script(script_name)
    except (OSError, ValueError) as error:
        return complain(
            f"cannot read the script {script_name}: {getattr(error, 'strerror', error)}", WRONG_INPUT
        )

    from game.app.application import Application
    from game.app.crash import report_crash
    from game.engine.display import DisplayError

    application = Application(options)
    try:
        application.open()
        gc.freeze()  # what start-up made stays, and searching it for garbage would stall a frame
        gc.enable()
        return _play(application, script)
    except DisplayError as error:
        return complain(str(error), FAILURE)
    except Exception as error:
        return complain(report_crash(application, error, on_screen=script is None).in_english(), FAILURE)
    finally:
        application.close()
        if application.store.trouble:
            complain(application.store.trouble.in_english(), 0)


def _open_script(name: str) -> int:
    if name == "-":
        return os.dup(0)
    with open(name, "rb") as file:  # noqa: PTH123
        return os.dup(file.fileno())


def _play(application: "Application", script: int | None) -> int:
    if script is None:
        application.loop.run()
        return 0

    from game.cli.script import OutputError, ScriptError, run_script

    try:
        run_script(application, script)
    except ScriptError as error:
        return complain(str(error), WRONG_INPUT)
    except OutputError as error:
        return complain(str(error), FAILURE)
    return 0
