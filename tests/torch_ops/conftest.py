"""These tests are collected only with `-m torch`, since PyTorch is optional and slow to import."""

from harness.fixtures import gpu

__all__ = ["gpu"]


def pytest_ignore_collect(config):
    return None if config.getoption("markexpr") == "torch" else True
