"""SIMD, which Numba does not offer: arithmetic on a vector of 32 floats at once.

Each element is rounded as a lone IEEE float would be and nothing is fused or reordered, so the results are the same on
every processor. LLVM splits a vector into whatever registers there are.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

VECTOR_WIDTH = 32
Vector: TypeAlias = Any
_LLVM_VECTOR = ir.VectorType(ir.FloatType(), VECTOR_WIDTH)
_Emit: TypeAlias = Callable[[Any, Any, Any, Any], Any]


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


_vector = _VectorType()
register_model(_VectorType)(partial(models.PrimitiveModel, be_type=_LLVM_VECTOR))
_intrinsic: Any = intrinsic  # its result is called without the typing context, which the annotations cannot say


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    matrix = context.make_array(kind)(context, builder, arguments[0])
    first = cgutils.get_item_pointer(context, builder, kind, matrix, arguments[1:3])  # type: ignore[no-untyped-call]
    return builder.bitcast(first, _LLVM_VECTOR.as_pointer())


def _load(typing: Any, matrix: Any, row: Any, column: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _vector(matrix, types.intp, types.intp), emit


def _store(typing: Any, matrix: Any, row: Any, column: Any, values: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[-1], _address(context, builder, signature, arguments), align=4)

    return types.void(matrix, types.intp, types.intp, _vector), emit


def _broadcast(typing: Any, value: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_LLVM_VECTOR(ir.Undefined), arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), VECTOR_WIDTH)(None))

    return _vector(types.float32), emit


def _elementwise(build: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(typing: Any, left: Any, right: Any) -> tuple[Any, _Emit]:
        return _vector(_vector, _vector), lambda context, builder, signature, arguments: build(builder, *arguments)

    return intrinsic(typed)


def _define_operator(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    apply = _elementwise(lambda builder, left, right: getattr(builder, instruction)(left, right))

    def choose(left, right):  # type: ignore[no-untyped-def]  # Numba wants the very signature of what is returned
        return (lambda left, right: apply(left, right)) if left == right == _vector else None

    overload(symbol)(choose)


load: Callable[[Any, int, int], Vector] = _intrinsic(_load)
store: Callable[[Any, int, int, Vector], None] = _intrinsic(_store)
broadcast: Callable[[Any], Vector] = _intrinsic(_broadcast)
maximum: Callable[[Vector, Vector], Vector] = _elementwise(
    lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right)
)

_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")
