"""What the fuzz tests of the readers share."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

quickly = settings(
    max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

odd_text = st.text(st.sampled_from('aZč09 \n\0\ud800\u202e"\\{}/.²٣-'), max_size=12)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 20) | st.floats() | odd_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(odd_text, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def spliced(draw, data):
    """Return a good file with a stretch of it replaced by other bytes."""
    start = draw(st.integers(0, len(data)))
    patch = st.binary(max_size=4) | st.sampled_from([bytes([byte]) for byte in b'"[]{},:#.SEo-19e\\'])
    return data[:start] + draw(patch) + data[start + draw(st.integers(0, 4)) :]
