"""Search for cases that wrong or slow code cannot pass, guided by the problem's own solutions."""
