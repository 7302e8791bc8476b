"""From a mail, as it was sent, to the submission in it."""
