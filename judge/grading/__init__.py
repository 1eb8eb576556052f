"""Feed cases to a program and turn the facts into verdicts and scores."""
