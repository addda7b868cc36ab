from game.ui.notices import Notices


def test_a_long_notice_is_shown_whole_a_line_at_a_time():
    notices, seen = Notices(), []
    notices.add(long := "The save file was damaged, so the last good copy was loaded in its place")
    notices.add(long)
    while notices:
        seen += [notices.line] * (notices.line not in seen)
        notices.step()
    assert len(seen) > 1 and " ".join(seen) == long
