"""PyArrow, the one library here that students need not have."""

try:
    import pyarrow as pa  # type: ignore[import-untyped, unused-ignore]
    import pyarrow.compute as pc  # type: ignore[import-untyped, unused-ignore]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "large models need PyArrow (the `large` extra): run python -m pip install pyarrow",
        name="pyarrow",
    ) from error

__all__ = ["pa", "pc"]
