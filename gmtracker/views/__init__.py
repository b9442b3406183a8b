"""What the GM, the players and scripts are shown."""
