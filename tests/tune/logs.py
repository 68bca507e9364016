"""Lines in the two forms that hipBLASLt logs."""

FIELDS = {
    "transA": "T",
    "transB": "N",
    "batch_count": 1,
    "scaleA": 0,
    "scaleB": 0,
    **dict.fromkeys(("a_type", "b_type", "c_type", "d_type"), "bf16_r"),
    "bias_type": "f32_r",
    "compute_type": "f32_r",
    "activation_type": "none",
}


def command(m, n, k, **more):
    """A value of True stands for an option without one."""
    fields = {"lda": k, "ldb": k, "beta": "0.000000"} | FIELDS | more
    options = (f"--{key} " + ("" if value is True else f"{value}") for key, value in fields.items())
    return f"hipblaslt-bench --api_method c -m {m} -n {n} -k {k} {' '.join(options)}"


def item(m, n, k, calls, **more):
    fields = {"M": m, "N": n, "K": k, "lda": k, "ldb": k} | FIELDS | {"compute_type": "c_f32_r"}
    entries = (f"{key}: {value}" for key, value in (fields | more).items())
    return f"- {{ function: matmul, {', '.join(entries)}, call_count: {calls} }}"


def types(inputs, result):
    return {"a_type": inputs, "b_type": inputs, "c_type": result, "d_type": result}


def saved(folder, *lines, name="gemms.log"):
    path = folder / name
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path
