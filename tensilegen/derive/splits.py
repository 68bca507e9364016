"""How workgroups share K: not at all, by GlobalSplitU or by Stream-K."""

from dataclasses import replace

from tensilegen.config.parameters import Parameters


def resolve_split(parameters: Parameters) -> tuple[Parameters, list[str]]:
    """Resets the settings that the chosen split overrides or ignores."""
    notes = []
    if not parameters.stream_k:
        parameters = replace(parameters, stream_k_atomic=False, stream_k_xcc_mapping=0)
    else:
        if parameters.gsu:
            notes.append(f"StreamK sets GlobalSplitU from {parameters.gsu} to 0")
        if parameters.gsu_algorithm != "MultipleBuffer":
            notes.append(
                f"StreamK sets GlobalSplitUAlgorithm from {parameters.gsu_algorithm} "
                "to MultipleBuffer"
            )
        parameters = replace(parameters, gsu=0, gsu_algorithm="MultipleBuffer")
    if not parameters.gsu:
        parameters = replace(parameters, gsu_coalesced=False, gsu_round_robin=False)
    return parameters, notes


def split_template(parameters: Parameters) -> str:
    if parameters.stream_k:
        return "stream_k_atomic" if parameters.stream_k_atomic else "stream_k"
    if not parameters.gsu:
        return "plain"
    return {
        "MultipleBuffer": "gsu_multiple_buffer",
        "MultipleBufferSingleKernel": "gsu_single_kernel",
        "SingleBuffer": "gsu_single_buffer",
    }[parameters.gsu_algorithm]
