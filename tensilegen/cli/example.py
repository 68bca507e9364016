"""`tensilegen example`."""

from importlib.resources import files
from pathlib import Path

import click

from tensilegen.errors import Error


@click.command()
@click.argument("name", required=False)
def example(name: str | None) -> None:
    """List the bundled configs, or print one."""
    texts = {
        file.name.removesuffix(".yaml"): file.read_text(encoding="utf-8")
        for file in sorted(
            files("tensilegen.configs").iterdir(), key=lambda file: Path(file.name).stem
        )
        if file.name.endswith(".yaml")
    }
    if name is None:
        width = max(map(len, texts))
        for stem, text in texts.items():
            # A config's first line is a comment that says what it shows.
            click.echo(f"{stem:{width}}  {text.splitlines()[0].lstrip('# ')}")
        return
    text = texts.get(name.lower().removesuffix(".yaml"), "")
    if not text:
        raise Error(f"there is no example {name!r}; choose from {', '.join(texts)}")
    click.echo(text, nl=False)
