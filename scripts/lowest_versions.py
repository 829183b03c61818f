"""Prints a pip constraint for the lowest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"


def main() -> None:
    for requirement in tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]:
        found = re.match(r"([\w-]+)>=([\d.]+)", requirement)
        if found is None:
            raise SystemExit(f"Give {requirement} a lower bound.")
        print(f"{found[1]}=={found[2]}")


if __name__ == "__main__":
    main()
