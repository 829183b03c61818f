"""The public Python API: loosely typed arguments into jobs. docs/api.md describes it."""
