"""The state that the waves of a run, and of one launch, share."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from tensilegen.emulator.arrays import Array
from tensilegen.emulator.checks.lds_races import RaceFinder
from tensilegen.emulator.checks.memory_order import StoreLog
from tensilegen.emulator.code_object import Descriptor
from tensilegen.emulator.faults import Fault, Violation, WaveId
from tensilegen.emulator.instructions import Decoded, Instruction
from tensilegen.emulator.lds import Lds
from tensilegen.emulator.memory import Memory


@dataclass
class RunState:
    """What the launches of one run share."""

    memory: Memory
    store_log: StoreLog = field(default_factory=StoreLog)
    progress: int = 0  # grows with anything that one wave can notice another doing
    bank_conflicts: Counter[Decoded] = field(default_factory=Counter)
    waived: dict[tuple[str, Instruction], Fault] = field(default_factory=dict)


@dataclass(eq=False)
class LaunchState:
    run: RunState
    kernel_name: str
    descriptor: Descriptor
    waivers: Mapping[str, str]
    lds: Lds
    races: RaceFinder
    kernarg_address: int
    argument_words: Array

    def waives(self, rule: str) -> bool:
        return rule in self.waivers or rule.partition(":")[0] in self.waivers

    def report(self, wave: WaveId, violation: Violation) -> None:
        """Raise a Fault, unless the rule is waived."""
        fault = Fault(self.kernel_name, wave, violation)
        if not self.waives(violation.rule):
            raise fault
        self.run.waived.setdefault((violation.rule, violation.instruction), fault)
