"""A command or module goes in; facts about its confined process come out, never verdicts."""
