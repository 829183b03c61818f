"""The worksheet and its key."""
