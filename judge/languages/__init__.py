"""Source text goes in; its outline, its entry point and a built program come out."""
