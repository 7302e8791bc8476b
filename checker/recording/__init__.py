"""Changes a record: a turn is added or corrected, a die rolled, two copies merged."""
