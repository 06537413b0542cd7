from doorkick.language.words import counted


def test_a_count_has_its_plural_and_its_thousands():
    assert [counted(count, "card") for count in (0, 1, 5000)] == ["0 cards", "1 card", "5,000 cards"]
