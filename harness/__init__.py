"""Runs the released hipBLASLt on an export without a GPU: see docs/checking-an-export.md."""
