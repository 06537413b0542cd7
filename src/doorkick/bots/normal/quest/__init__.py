"""What only Quest asks of the `normal` bot: the map, the dice, Health and gold."""
