"""Text primitives, which know nothing of packs: terms, spelling, and YAML and JSON as nodes."""
