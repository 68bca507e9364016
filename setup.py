from setuptools import find_packages, setup

setup(
    name="tensilegen",
    version="0.1.0",
    python_requires=">=3.10",
    packages=[*find_packages(include=["tensilegen*"]), "tensilegen.templates", "tensilegen.configs"],
    package_dir={"tensilegen.templates": "templates", "tensilegen.configs": "configs"},
    package_data={"tensilegen.templates": ["**/*.j2"], "tensilegen.configs": ["**/*.yaml"]},
    entry_points={"console_scripts": ["tensilegen = tensilegen.cli:main"]},
)
