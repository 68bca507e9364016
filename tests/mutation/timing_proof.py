"""Shows that a change to a kernel's waits or nops cannot matter, whatever the kernel's input.

It follows every branch both ways, so it covers paths that `verify` never takes. On all of them the
changed kernel must break no wait or hazard rule, and must have no more in flight than the original
wherever another wave, or the other path into LDS, could tell.
"""

from tensilegen.emulator.checks.issue import IssueState

MOST_STATES = 50_000


def has_same_timing(original, changed):
    before, after = facts(original), facts(changed)
    return before is not None and after is not None and after <= before


def facts(kernel):
    """What can be observed on some path, or None if there are too many to follow."""
    program = kernel.program
    signals = any("sc1" in each.text or "atomic" in each.text for each in kernel.instructions)
    pending = [(0, IssueState(), ())]
    if program.descriptor.preloaded_dwords:
        pending.append((256, IssueState(), ()))
    seen, found, any_store = set(pending), set(), {}
    while pending and len(seen) < MOST_STATES:
        address, state, returns = pending.pop()
        block = program.block(address)
        violations, outstanding, state = block.check(state)
        found |= {(violation.instruction.line, violation.rule) for violation in violations}
        found |= {
            (decoded.instruction.line, visible(decoded, counts, signals))
            for decoded, counts in outstanding.items()
        }
        state = state._replace(vm=simplified(state.vm, any_store, signals))
        states = {(to, state, stack) for to, stack in successors(block, returns)} - seen
        seen |= states
        pending += states
    return None if pending else found


def visible(decoded, counts, signals):
    """The counts of operations in flight on which the order of this instruction depends."""
    is_barrier = decoded.name == "s_barrier"
    is_signal = decoded.device_scope or decoded.opcode.access == "cache"
    return (
        counts.lds_accesses * (is_barrier or decoded.opcode.to_lds),
        counts.loads_to_lds * (is_barrier or decoded.opcode.unit == "lds"),
        bool(counts.shared) and signals and (is_barrier or is_signal),
    )


def simplified(queue, any_store, signals):
    """Stores differ only in taking a place in the queue, and the oldest ones hold nothing up."""
    queue = [
        any_store.setdefault("store", each) if each.opcode.access == "store" else each
        for each in queue
    ]
    oldest = next((n for n, each in enumerate(queue) if each.opcode.access != "store"), len(queue))
    return tuple(queue[max(oldest - signals, 0) :])


def successors(block, returns):
    """Each next address, with the addresses to which the calls in progress return."""
    name, last = block.last.name, block.last.instruction
    if name == "s_call_b64":
        return [(last.branch_target, (*returns, last.next_address))]
    if name == "s_setpc_b64":
        return [(returns[-1], returns[:-1])]
    taken = [(last.branch_target, returns)] if "branch" in name else []
    return taken if block.ends or name == "s_branch" else [*taken, (last.next_address, returns)]
