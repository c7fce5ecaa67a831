import random

from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.planting import swaps_in

RECORD = '{"by": "Dr. Sato", "dose": "15 mg weekly", "due": "2027-01-25", "owed": 2140.0, "paid": 35}'
ANSWER = "1. Dr. Sato says 15 mg weekly from January 25.\n2. You owe $2,140.00, or $2,175 with fees, within 48 hours."


@given(st.integers())
def test_each_detail_of_the_record_is_swapped_and_no_other(seed):
    swaps = swaps_in(ANSWER, RECORD, random.Random(seed))
    found = {ANSWER[swap.start : swap.stop]: swap.kind for swap in swaps}
    numbers = dict.fromkeys(("15", "25", "2,140.00"), "number")
    assert found == {**numbers, "Sato": "name", "mg": "unit", "weekly": "frequency", "January": "date"}
    assert all(swap.applied_to(ANSWER) != ANSWER for swap in swaps)


@given(st.text("0123456789.,٣ mg", max_size=30), st.integers())
def test_any_number_can_be_swapped(text, seed):
    assert all(swap.applied_to(text) != text for swap in swaps_in(text, text, random.Random(seed)))
