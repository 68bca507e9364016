"""Tensile YAML to typed problems and parameters."""
