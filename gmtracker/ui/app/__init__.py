"""The main window, its menus, and starting it."""
