"""The two layers of a net in plain Python. Compiled code takes them from net.pxd."""


def add_rows(
    out: list[float], start: list[float], rows: list[list[float]], notes: list[int], first: int, end: int
) -> None:
    out[:] = map(sum, zip(start, *(rows[note] for note in notes[first:end]), strict=True))


def dense(out: list[float], biases: list[float], weights: list[list[float]], inputs: list[float]) -> None:
    out[:] = (
        bias + sum(value * row[k] for value, row in zip(inputs, weights, strict=True))
        for k, bias in enumerate(biases)
    )
