"""What follows from the state: effective numbers, defences and their wording."""
