"""Tensile YAML to typed problems and parameters."""

from tensilegen.config.inputs import read_input
from tensilegen.config.problem_type import problem_from
from tensilegen.config.solution import parameters_from, parameters_record

__all__ = ["parameters_from", "parameters_record", "problem_from", "read_input"]
