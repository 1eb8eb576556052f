"""A problem's folder goes in; its interface, hooks and checked cases come out."""
