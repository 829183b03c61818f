"""Game files, variations and settings into rules, or into a list of problems.

`loading` is the way in. Its stages, in order:

1. `catalog` finds the file, and `source` and `syntax` read its TOML.
2. `extending` follows `extends`, and gives a `stack` of patches. `settings` makes the last of them.
3. `patch` merges them into one table.
4. `build` holds that table to the `schema` and to `coherence`, and then has `assemble` make the rules.
5. `tracing` follows each of the `faults` to the file and line, or the setting, that caused it.
"""
