"""Why a bot made its move, in words: as a hint to a player, or as a remark at the table."""
