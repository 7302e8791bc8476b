"""From a question to the command that answers it."""
