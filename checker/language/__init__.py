"""Players' words to terms: mail, orders, facts and questions. English is here; a game's words are in its pack."""
