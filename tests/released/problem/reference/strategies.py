from hypothesis import strategies as st


def inputs():
    return st.fixed_dictionaries({"numbers": st.lists(st.integers(0, 9), max_size=3)})
