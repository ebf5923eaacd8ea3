"""What the fuzz tests share. Each parser has a file of its own in this folder.

A test is `@fuzz` over `@given(damaged(sample, pieces))`, and calls `assert_linear` on inputs that
repeat. `make fuzz` sets FUZZ_EXAMPLES, which makes the run longer and no longer seeded.
"""

import os
import re
import time
import tracemalloc

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_EXAMPLES = os.environ.get("FUZZ_EXAMPLES")
LONG_RUN = _EXAMPLES is not None

fuzz = settings(
    max_examples=int(_EXAMPLES or 50),
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

# As in `st.text()`, which takes two seconds to find that UTF-8 lacks only the surrogates.
CHARACTERS = st.characters(exclude_categories=["Cs"])
AWKWARD = [*"\"'“”‘’«»\\#=,;.+-[]{}$%~@:/ \t\r\n\x00\x1b\x85\u200f\u202e\ufeff۲²ß", "9" * 5000]


@st.composite
def damaged(draw, sample, pieces=()):
    """The sample with a few of its words and signs replaced, dropped or added to."""
    parts = re.findall(r"\w+|\W", sample)
    new = st.sampled_from(["", *pieces, *AWKWARD, *sorted(set(parts))])
    new |= st.text(CHARACTERS, max_size=5)
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(parts) - 1))
        parts[at] = draw(new) + (parts[at] if draw(st.booleans()) else "")
    return "".join(parts)


def assert_linear(parse, make, size=4000):
    """Memory against the input's length; in the long run, also time against a shorter input's."""
    parse(make(1))  # so that imports and caches are not counted
    data = make(size)
    tracemalloc.start()
    try:
        parse(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2_000_000 + 400 * len(data)
    if LONG_RUN:
        assert _seconds(parse, make(10 * size)) < 0.05 + 30 * _seconds(parse, data)


def _seconds(parse, data):
    start = time.process_time()
    parse(data)
    return time.process_time() - start
