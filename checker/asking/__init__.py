"""`ask`: a direct answer to a question that is wholly read, and titled cards for any other."""
