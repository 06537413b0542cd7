"""All that can happen to a table. Each function takes a table, and returns the table after.

A refusal is a `TableError` or an `IllegalMove`.
"""
