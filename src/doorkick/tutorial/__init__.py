"""The guided first game: scenarios played out step by step, with a coach."""
