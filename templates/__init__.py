"""The kernels' source: Jinja templates of symbolic assembly."""
