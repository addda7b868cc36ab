"""The engine's and the save's words follow the language, and the command line's do not."""

import errno

import pytest

from game.app.crash import report_crash
from game.engine.actions import Action, Device
from game.engine.bindings import BindingError, Bindings, rebind
from game.storage import notices
from game.storage.document import Damage
from tests.words.made_up import CIRCLED, WIDE, is_foreign, speaking


@pytest.mark.parametrize("device", Device)
def test_the_names_of_controls_follow_a_change_of_language(device):
    bindings = Bindings({"pad:start": "select"} if device is Device.PAD else {})
    for language in (WIDE, CIRCLED):
        with speaking(language):
            assert not is_foreign(bindings.label(Action.SELECT, device), language)


def test_a_refused_binding_is_explained_in_the_language():
    with speaking(WIDE), pytest.raises(BindingError) as refusal:
        rebind({}, "key:up", Action.HINT)
    with speaking(CIRCLED):
        assert str(refusal.value) == CIRCLED.gettext("That is the only way to move up")


def test_a_notice_is_translated_when_it_is_shown():
    full = notices.trouble(OSError(errno.ENOSPC, ""))
    with speaking(WIDE):
        assert full.in_english() == "Cannot save: the disk is full"
        assert str(full) == WIDE.gettext(full.in_english())
        assert not any(is_foreign(str(notices.damaged("", damage)), WIDE) for damage in Damage)


def test_the_apology_is_translated_on_screen_but_not_on_standard_error(play, monkeypatch):
    player = play()
    monkeypatch.setattr(player.loop, "run", lambda: None)
    with speaking(WIDE):
        printed = report_crash(player.application, KeyError("lost"), on_screen=True).in_english()
        assert WIDE.gettext("Something") in player.text
    assert printed.startswith("Something went wrong (KeyError). Your game is saved. The details are in ")
