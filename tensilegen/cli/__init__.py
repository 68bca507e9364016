"""The command line. Commands import what they need when they run, so that --help is quick."""

import click

from tensilegen import __version__
from tensilegen.cli.analyze import analyze
from tensilegen.cli.bench import bench
from tensilegen.cli.build import build
from tensilegen.cli.check import check
from tensilegen.cli.example import example
from tensilegen.cli.export import export
from tensilegen.cli.select import select
from tensilegen.cli.status import errors_as_exit_status
from tensilegen.cli.tune import tune
from tensilegen.cli.verify import verify


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with errors_as_exit_status():  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with errors_as_exit_status():
            return super().invoke(ctx)


@click.group(
    cls=_Commands,
    commands=[analyze, bench, build, check, example, export, select, tune, verify],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="tensilegen")
def main() -> None:
    """Turn Tensile YAML into GEMM kernels for gfx942 and gfx950, and prove them on a CPU.

    \b
    To start:
      tensilegen example gemm > gemm.yaml
      tensilegen build gemm.yaml -o out --verify

    The exit status is 0 on success, 1 if nothing was valid or a kernel or a write failed, and 2
    for bad input.
    """
