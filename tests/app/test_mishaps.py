"""Errors, damaged saves and second copies, as the player meets them."""

import errno
import os

from game.app.crash import report_crash
from game.cli import main
from game.scenes.games.registry import open_store
from game.scenes.games.video.play import VideoScreen
from tests.scenes.checks import layout_faults


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(play, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(VideoScreen, "toggle", lambda *_: 1 / 0)
    script = tmp_path / "script"
    script.write_text("go\nselect\n")
    assert main(["--play", "video", "--mute", "--data-dir", str(tmp_path), "--script", str(script)]) == 1
    message = capsys.readouterr().err
    assert str(tmp_path / "crash.log") in message and "is saved" in message and "Traceback" not in message
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text()
    assert play("--play video").game["phase"] == "hold"


def test_the_apology_fits_the_smallest_screen(play, monkeypatch):
    player = play()
    monkeypatch.setattr(player.loop, "run", lambda: None)
    report_crash(player.application, KeyError("lost"), on_screen=True)
    assert player.scene == "error" and "crash.log" in player.text.replace("\n", "").replace(" ", "")
    assert list(layout_faults(player)) == []


def test_a_damaged_save_is_told_of_and_the_last_good_copy_plays_on(play, tmp_path):
    play("--play solitaire --deal 1").press("select")
    play("--play video --deal 1")
    (tmp_path / "save.json").write_bytes(bytes(100))
    player = play("--play solitaire")
    assert "damaged" in player.text and player.game["card"] == "Ts"
    player.wait(30)
    assert "damaged" not in player.text


def test_a_full_disk_is_shown_for_as_long_as_it_lasts(play, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = play("--play video")
    with monkeypatch.context() as disk:
        disk.setattr(os, "replace", no_room)
        player.press("go")
        player.application.store.flush(1)
        assert "disk is full" in player.text
        player.wait(3)
        assert "Cannot save" in player.look()["text"] and player.game["phase"] == "hold"
    player.press("select")
    player.application.store.flush()
    assert "Cannot save" not in player.text
    assert play("--play video").game["held"] == [0]


def test_another_copys_move_appears_and_is_played_on_from(play, tmp_path):
    player = play("--play solitaire --deal 1")
    player.choose("cell-0", "menu")
    player.application.store.flush()
    other = open_store(tmp_path)
    record = other.profile.solitaire
    record.update(record.game, record.game.restore().place(1))
    other.close()
    assert "Another copy" in player.text and player.scene == "solitaire"
    player.choose("cell-2")
    assert play("--play solitaire").game["grid"][:4] == ["Kd", "Ts", "Qh", None]


def test_a_notice_does_not_hide_the_result_of_a_round(play):
    player = play("--play attack --deal 3 --sounds gone")
    assert "gone not found" in player.text
    player.do("go go")
    player.wait(9)
    assert "best possible" in player.text
