from collections import Counter

from tests.packs.mangling import is_played


def test_a_damaged_pack_is_either_refused_by_line_or_can_be_drawn_and_played():
    verdicts = Counter(map(is_played, range(60)))
    assert min(verdicts[True], verdicts[False]) >= 10
