"""The open fight and its history, shared by the window and `gmtracker run`."""
