"""Which solution serves a call: predicates, the estimate, and the ranking."""
