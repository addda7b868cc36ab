from game.ui.notices import Notices


def test_a_long_notice_is_shown_whole_a_line_at_a_time():
    notices, seen = Notices(), []
    notices.add(long := "The save file was damaged, so the last good copy was loaded in its place")
    notices.add(long)
    while notices:
        seen += [notices.line] * (notices.line not in seen)
        notices.step()
    assert len(seen) > 1 and " ".join(seen) == long


def test_each_sentence_of_a_long_notice_begins_a_line_whatever_its_marks():
    notices, seen = Notices(), []
    notices.add("The deck of Dr. No has no king!", "The standard one stands in")
    while notices:
        seen += [notices.line] * (notices.line not in seen)
        notices.step()
    assert seen == ["The deck of Dr. No has no king!", "The standard one stands in"]


def test_short_sentences_share_a_line_and_are_withdrawn_together():
    notices = Notices()
    notices.add("Not saved.", "Try again.")
    assert notices.line == "Not saved. Try again."
    notices.withdraw("Not saved.", "Try again.")
    assert not notices
