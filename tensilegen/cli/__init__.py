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
from tensilegen.cli.tune import tune
from tensilegen.cli.verify import verify
from tensilegen.errors import Error

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Error as error:
            from tensilegen.library import BuildError
            from tensilegen.workers import WorkerError

            click.echo(f"error: {error}", err=True)
            ctx.exit(_FAILED if isinstance(error, BuildError | WorkerError) else _BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            ctx.exit(_INTERRUPTED)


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

    The exit status is 0 on success, 1 if nothing was valid or a kernel failed, 2 for bad input.
    """
