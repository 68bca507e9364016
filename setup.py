"""Packaging. The templates and configs live at the top of the repository, and ship in the wheel."""

import re
from pathlib import Path

from setuptools import find_packages, setup

HERE = Path(__file__).parent
INIT = (HERE / "tensilegen" / "__init__.py").read_text(encoding="utf-8")
DASK = ["distributed>=2024.1"]

setup(
    name="tensilegen",
    version=re.findall(r'__version__ = "(.+)"', INIT)[0],
    description="Tensile YAML in, emulator-verified GEMM kernels for AMD gfx942 and gfx950 out",
    long_description=(HERE / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    python_requires=">=3.10",
    packages=[
        *find_packages(include=["tensilegen*"]),
        "tensilegen.configs",
        "tensilegen.templates",
    ],
    package_dir={"tensilegen.configs": "configs", "tensilegen.templates": "templates"},
    package_data={
        "tensilegen": ["py.typed"],
        "tensilegen.configs": ["**/*.yaml", "**/*.tune"],
        "tensilegen.export.c": ["files/*"],
        "tensilegen.templates": ["**/*.j2"],
    },
    include_package_data=False,
    install_requires=[
        "click>=8.2",
        "filelock>=3.12",
        "Jinja2>=3.1",
        "joblib>=1.4",
        "ml_dtypes>=0.5",
        "msgpack>=1.0",
        "msgspec>=0.19",
        "numpy>=2.0",
        "platformdirs>=4.0",
        "pyelftools>=0.31",
        "PyYAML>=6.0",
        "rich>=13.0",
        "ziglang>=0.17.1,<0.18",  # carries the LLVM that assembles and links
    ],
    extras_require={
        "dask": DASK,
        "torch": ["torch>=2.8"],
        "test": [
            "hypothesis>=6.100",
            "psutil",
            "pytest>=8",
            "pytest-xdist>=3.5",
            "tabulate",
            "zstandard>=0.22",
            *DASK,
        ],
    },
    entry_points={"console_scripts": ["tensilegen = tensilegen.cli:main"]},
)
