import pytest

from render.pictures.type.bidi import visual_runs
from render.text.plaintext import isolate, left_to_right, right_to_left


def shown(text, rtl):
    """The runs from left to right, each as typed."""
    return [run.text for run in visual_runs(text, rtl)]


@pytest.mark.parametrize(
    ("text", "rtl", "runs"),
    [
        ("Trade Ship 2", False, ["Trade Ship 2"]),
        ("نوبت Big Bahram", True, ["Big Bahram", "نوبت "]),
        ("دور ۱۲ از ۵۰", True, ["۵۰", " از ", "۱۲", "دور "]),
        ("by کوروش 12 now", False, ["by ", "12", "کوروش ", " now"]),
        ("نام (Eric) من", True, [") من", "Eric", "نام ("]),
        ("نام Eric (Red)", True, ["Eric (Red)", "نام "]),
        ("نام 3.5", True, ["3.5", "نام "]),
        ("a(b[)", True, ["a(b[)"]),
        ("a(b])", True, ["a(b])"]),
        ("a[b(c]d)", True, [")", "a[b(c]d"]),
        ("a⁅b⁆", True, ["a⁅b⁆"]),
        ("", True, []),
    ],
)
def test_mixed_directions_keep_their_order(text, rtl, runs):
    assert shown(text, rtl) == runs


def test_an_isolated_name_keeps_its_punctuation():
    assert shown(f"نوبت {isolate('Eric!')}", True) == ["Eric!", "نوبت "]
    assert shown("نوبت Eric!", True) == ["!", "Eric", "نوبت "]


def test_an_isolated_name_does_not_capture_the_number_after_it():
    assert shown(f"{isolate('کوروش')} 12", False) == ["کوروش", " 12"]


def test_isolates_nest():
    assert shown(right_to_left(f"{isolate('Eric')} برد"), False) == [" برد", "Eric"]


def test_a_sign_can_be_kept_left_of_its_number():
    assert shown(left_to_right("+۲"), True) == ["+۲"]


def test_unbalanced_isolates_are_forgiven():
    assert "".join(shown("a\u2069b\u2068c", False)) == "abc"
