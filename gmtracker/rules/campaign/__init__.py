"""The campaign owns its characters, and a fight borrows them."""
