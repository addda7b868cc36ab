from pygame import Rect

from game.ui.layout import REST, columns, remembered


def test_a_layout_is_worked_out_again_only_for_another_room_or_detail():
    arrange = remembered(lambda body, count: columns(body, *[REST] * count, gap=0))
    body = Rect(0, 0, 60, 10)
    halves = arrange(body, 2)
    assert arrange(body.copy(), 2) is halves
    assert [part.width for part in arrange(body, 3)] == [20, 20, 20]
    body.width = 80
    assert [part.width for part in arrange(body, 2)] == [40, 40]
