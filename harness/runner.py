"""Running tests of hipblaslt-test, many to a process, and judging each."""

import dataclasses
import hashlib
import json
import re
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from joblib import Parallel, delayed

from harness import suite
from harness.client import Client, Setup
from harness.suite import Selection, Test
from tensilegen import Error

OUTCOMES = ("passed", "failed", "no solution", "no launch", "skipped", "left out")
_BATCH = 100  # tests to a process
_EVENT = re.compile(r"\[ +(RUN|OK|FAILED|SKIPPED) +\] \S*_number(\d+)")
_LONGEST_MESSAGE = 3000


@dataclass(frozen=True)
class Result:
    number: int
    category: str
    family: str
    outcome: str
    message: str = ""
    name: str = ""  # GoogleTest's, which spells out the arguments
    kernels: Sequence[str] = ()
    seconds: float = 0.0


def run_tests(
    setup: Setup, selection: Selection, jobs: int = 1, journal: Path | None = None
) -> list[Result]:
    """Each result is added to `journal` at once. What it has for this setup is not run again."""
    tests = suite.select(setup.rocm, setup.arch, selection)
    key = _fingerprint(setup)
    results = _recorded(journal, key)
    for test in tests:
        if test.left_out:
            results[test.number] = _result(test, "left out", test.left_out)
    waiting = [test for test in tests if test.number not in results]
    size = min(_BATCH, len(waiting) // jobs + 1)
    batches = [waiting[start : start + size] for start in range(0, len(waiting), size)]
    for done in Parallel(jobs)(delayed(_run_batch)(setup, each, journal, key) for each in batches):
        results |= {result.number: result for result in done}
    return [results[test.number] for test in tests]


def _result(test: Test, outcome: str, message: str) -> Result:
    return Result(test.number, test.category, test.family, outcome, message)


def _fingerprint(setup: Setup) -> str:
    files = [(path, path.stat()) for path in sorted(setup.export.glob("*"))]
    stamps = [(path.name, status.st_size, status.st_mtime_ns) for path, status in files]
    return hashlib.sha256(repr((setup, stamps)).encode()).hexdigest()[:16]


def _recorded(journal: Path | None, key: str) -> dict[int, Result]:
    if journal is None or not journal.exists():
        return {}
    try:
        rows = [json.loads(line) for line in journal.read_bytes().splitlines()]
        return {row["number"]: Result(**row) for row in rows if row.pop("setup") == key}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Error(f"{journal} is not a file of results: {error}") from error


def _run_batch(setup: Setup, tests: list[Test], journal: Path | None, key: str) -> list[Result]:
    waiting, results = {test.number: test for test in tests}, []
    while waiting:
        for result in _run_process(setup, dict(waiting)):
            del waiting[result.number]
            results.append(result)
            if journal:
                with journal.open("a") as file:
                    file.write(json.dumps({"setup": key, **dataclasses.asdict(result)}) + "\n")
    return results


def _run_process(setup: Setup, tests: dict[int, Test]) -> Iterator[Result]:
    """Stops at the first failure, which may have left the process in any state."""
    given = len(tests)
    with tempfile.TemporaryDirectory(prefix="tensilegen-") as scratch:
        data = Path(scratch, "tests.data")
        suite.write(setup.rocm, list(tests), data)
        verbose = {**setup.environment, "GTEST_LISTENER": ""}  # else it hides some results
        arguments = ("--data", data, "--gtest_color=no", "--gtest_filter=*_number*")
        client = Client(
            dataclasses.replace(setup, environment=verbose), "hipblaslt-test", arguments
        )
        running: _Running | None = None
        output: list[str] = []
        with closing(client.lines()) as lines:
            for line in lines:
                event = _EVENT.search(line)
                if event and event[1] == "RUN":
                    running, output = _Running(tests.pop(int(event[2])), line, client), []
                elif event and running:
                    result, running = running.judge(event[1], output), None
                    yield result
                    if result.outcome == "failed":
                        return
                else:
                    output.append(line)
    if running:
        yield running.judge("FAILED", [f"hipblaslt-test died ({client.returncode})", *output])
    elif any(" ran. (" in line for line in output):  # GoogleTest's summary
        for test in tests.values():
            yield _result(test, "skipped", "this build of hipblaslt-test lacks it")
    elif len(tests) == given:
        raise Error("\n".join([f"hipblaslt-test ended ({client.returncode}):", *output[-20:]]))


class _Running:
    def __init__(self, test: Test, line: str, client: Client) -> None:
        self._test, self._client, self._began = test, client, time.monotonic()
        self._name = line.rsplit(maxsplit=1)[-1]
        client.gpu.launches.clear()
        client.gpu.calls.clear()

    def judge(self, status: str, output: list[str]) -> Result:
        kernels = [launch.kernel.name for _, launch in self._client.gpu.launches]
        faults = self._client.faults
        message = "\n".join(filter(None, faults + output))
        if faults:
            outcome = "failed"
        elif "NO solution found" in message:
            outcome = "no solution"
        elif status == "FAILED":
            outcome = "failed"
        elif status == "SKIPPED" or "Skipped test" in message:
            outcome = "skipped"
        else:
            outcome = "passed" if kernels else "no launch"
        result = _result(self._test, outcome, message[:_LONGEST_MESSAGE])
        seconds = round(time.monotonic() - self._began, 3)
        return dataclasses.replace(result, name=self._name, kernels=kernels, seconds=seconds)
