"""Processor instructions that Numba does not offer: bit counts, and arithmetic on 32 floats at once.

Each lane is rounded as a lone IEEE float would be and nothing is fused or reordered, so the results are the same on
every processor. LLVM splits a vector into whatever registers there are.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

LANES = 32
Lanes: TypeAlias = Any
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_Emit: TypeAlias = Callable[[Any, Any, Any, Any], Any]


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_lanes = _LanesType()
register_model(_LanesType)(partial(models.PrimitiveModel, be_type=_VECTOR))
_intrinsic: Any = intrinsic  # its result is called without the typing context, which the annotations cannot say


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    matrix = context.make_array(kind)(context, builder, arguments[0])
    first = cgutils.get_item_pointer(context, builder, kind, matrix, arguments[1:3])  # type: ignore[no-untyped-call]
    return builder.bitcast(first, _VECTOR.as_pointer())


def _load(typing: Any, matrix: Any, row: Any, column: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _lanes(matrix, types.intp, types.intp), emit


def _store(typing: Any, matrix: Any, row: Any, column: Any, values: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[-1], _address(context, builder, signature, arguments), align=4)

    return types.void(matrix, types.intp, types.intp, _lanes), emit


def _spread(typing: Any, value: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_VECTOR(ir.Undefined), arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _lanes(types.float32), emit


def _lanewise(build: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(typing: Any, left: Any, right: Any) -> tuple[Any, _Emit]:
        return _lanes(_lanes, _lanes), lambda context, builder, signature, arguments: build(builder, *arguments)

    return intrinsic(typed)


def _define_operator(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    apply = _lanewise(lambda builder, left, right: getattr(builder, instruction)(left, right))

    def choose(left, right):  # type: ignore[no-untyped-def]  # Numba wants the very signature of what is returned
        return (lambda left, right: apply(left, right)) if left == right == _lanes else None

    overload(symbol)(choose)


def _on_bits(build: Callable[[Any, Any], Any]) -> Any:
    def typed(typing: Any, bits: Any) -> tuple[Any, _Emit]:
        return types.int64(types.int64), lambda context, builder, signature, arguments: build(builder, arguments[0])

    return intrinsic(typed)


load: Callable[[Any, int, int], Lanes] = _intrinsic(_load)
store: Callable[[Any, int, int, Lanes], None] = _intrinsic(_store)
spread: Callable[[Any], Lanes] = _intrinsic(_spread)
larger: Callable[[Lanes, Lanes], Lanes] = _lanewise(
    lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right)
)
count: Callable[[int], int] = _on_bits(lambda builder, bits: builder.ctpop(bits))
lowest: Callable[[int], int] = _on_bits(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))

_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")
