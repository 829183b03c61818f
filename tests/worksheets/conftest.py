import pytest

# Most assertions here are in helper modules, where pytest shows both sides only if asked to.
pytest.register_assert_rewrite(
    "tests.worksheets.marking", "tests.worksheets.oracles", "tests.worksheets.reading"
)
