"""Machine facts as tables. Imports nothing else of tensilegen."""
