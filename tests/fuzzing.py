"""Hypothesis strategies that damage a valid JSON document."""

import copy

from hypothesis import strategies as st

ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(max_size=6)
    | st.sampled_from(["AS", "take", "draw", "deal", "you", "opponent", "discard AS", "\ud800", "\0"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, document):
    """The document with one value, at any depth, replaced or removed."""
    document = parent = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 3))):
            break
        parent = parent[key]
    if draw(st.booleans()):
        parent[key] = draw(ANY_JSON)
    else:
        del parent[key]
    return document
