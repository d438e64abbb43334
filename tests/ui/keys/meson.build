# Which key does what, on every layout.
