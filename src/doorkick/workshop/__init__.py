"""The server's side of the workshop: authors' packs, trying a card, and jobs in worker processes."""
