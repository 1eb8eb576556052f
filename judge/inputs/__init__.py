"""Types and constraints go in; legal inputs come out: generated, shrunk or growing."""
