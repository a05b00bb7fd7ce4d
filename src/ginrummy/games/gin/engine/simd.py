"""SIMD, which Numba does not offer: arithmetic on a vector of 32 floats at once.

Each element is rounded as a lone IEEE float would be and nothing is fused or reordered, so the results are the same on
every processor. LLVM splits a vector into whatever registers there are.
"""

import operator
from array import array
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

VECTOR_WIDTH = 32
MOST_INDEXES = 1024
Vector: TypeAlias = Any
_LLVM_VECTOR = ir.VectorType(ir.FloatType(), VECTOR_WIDTH)
_INDEX = ir.IntType(16)
_PLACES_OF_BITS = b"".join(
    array("H", [place for place in range(8) if byte >> place & 1]).tobytes().ljust(16, b"\0") for byte in range(256)
)
_Emit: TypeAlias = Callable[[Any, Any, Any, Any], Any]


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


_vector = _VectorType()
register_model(_VectorType)(partial(models.PrimitiveModel, be_type=_LLVM_VECTOR))
_intrinsic: Any = intrinsic  # its result is called without the typing context, which the annotations cannot say


def _opaque(builder: Any, pointer: Any) -> Any:
    """Numba's pointers are still typed, which llvmlite is dropping, and llvmlite skips a bitcast between the two."""
    return builder.inttoptr(builder.ptrtoint(pointer, ir.IntType(64)), ir.PointerType())


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    matrix = context.make_array(kind)(context, builder, arguments[0])
    first = cgutils.get_item_pointer(context, builder, kind, matrix, arguments[1:3])  # type: ignore[no-untyped-call]
    return _opaque(builder, first)


def _load(typing: Any, matrix: Any, row: Any, column: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4, typ=_LLVM_VECTOR)

    return _vector(matrix, types.intp, types.intp), emit


def _store(typing: Any, matrix: Any, row: Any, column: Any, values: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[-1], _address(context, builder, signature, arguments), align=4)

    return types.void(matrix, types.intp, types.intp, _vector), emit


def _splat(builder: Any, kind: Any, value: Any) -> Any:
    first = builder.insert_element(kind(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), kind.count)(None))


def _broadcast(typing: Any, value: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _splat(builder, _LLVM_VECTOR, arguments[0])

    return _vector(types.float32), emit


def _nonzero_bits(typing: Any, values: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        flags = builder.fcmp_unordered("!=", arguments[0], _LLVM_VECTOR(None))
        return builder.zext(builder.bitcast(flags, ir.IntType(VECTOR_WIDTH)), ir.IntType(64))

    return types.int64(_vector), emit


def _where_positive(typing: Any, tested: Any, values: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = _LLVM_VECTOR(None)
        return builder.select(builder.fcmp_ordered(">", arguments[0], zeros), arguments[1], zeros)

    return _vector(_vector, _vector), emit


def _index_list(typing: Any) -> tuple[Any, _Emit]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once(builder, _INDEX, size=MOST_INDEXES + VECTOR_WIDTH)  # type: ignore[no-untyped-call]

    return types.CPointer(types.uint16)(), emit  # type: ignore[no-untyped-call]


def _append_set_bits(typing: Any, indexes: Any, count: Any, bits: Any, start: Any) -> tuple[Any, _Emit]:
    """A byte at a time, from a table, since a loop over the bits would be mispredicted at every call."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        indexes, count, bits, start = arguments
        word, eight = ir.IntType(64), ir.VectorType(_INDEX, 8)
        places = context.insert_const_bytes(builder.module, _PLACES_OF_BITS)
        places, indexes = _opaque(builder, places), _opaque(builder, indexes)
        for shift in range(0, VECTOR_WIDTH, 8):
            byte = builder.and_(builder.lshr(bits, word(shift)), word(0xFF))
            offset = _splat(builder, eight, builder.trunc(builder.add(start, word(shift)), _INDEX))
            found = builder.load(builder.gep(places, [byte], source_etype=eight), align=1, typ=eight)
            builder.store(builder.add(found, offset), builder.gep(indexes, [count], source_etype=_INDEX), align=2)
            count = builder.add(count, builder.ctpop(byte))
        return count

    return types.int64(indexes, types.int64, types.int64, types.int64), emit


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
nonzero_bits: Callable[[Vector], int] = _intrinsic(_nonzero_bits)  # a bit for each element
where_positive: Callable[[Vector, Vector], Vector] = _intrinsic(_where_positive)  # the second's elements, or else 0
index_list: Callable[[], Any] = _intrinsic(_index_list)  # room for `MOST_INDEXES` on the caller's stack
# Adds the place of each set bit, plus `start`, to a list of `count` indexes, and returns their new number.
append_set_bits: Callable[[Any, int, int, int], int] = _intrinsic(_append_set_bits)
maximum: Callable[[Vector, Vector], Vector] = _elementwise(
    lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right)
)

_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")
