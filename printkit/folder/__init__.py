"""An output folder: its record, which handout takes which name, and the swap that changes it safely."""
