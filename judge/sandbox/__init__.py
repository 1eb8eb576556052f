"""Start confined processes and report facts about them."""
