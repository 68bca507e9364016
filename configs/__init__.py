"""The bundled example configs."""
