"""The backward pass of a small network. Like the forward pass, it skips the units that were off."""

from ginrummy.games.compiler.jit import Floats, jitable, kernel
from ginrummy.games.gin.engine.network import BLOCK, LINEAR, Network, aligned_zeros, dense, list_active
from ginrummy.games.gin.engine.simd import VECTOR_WIDTH, broadcast, index_list, load, store, where_positive
from ginrummy.games.gin.engine.workspace import new_activations

_STRETCH = 64  # rows that go back through every layer together, while they are in the processor's cache


@jitable
def _add_gradient(inputs: Floats, rows: int, errors: Floats, gradient: Floats) -> None:
    """The errors of the rows that fill the last block must be zero."""
    bias_row, active = len(gradient) - 1, index_list()
    for row in range(0, rows, BLOCK):
        count = list_active(inputs, range(row, min(row + BLOCK, rows)), range(bias_row), active)
        for column in range(0, gradient.shape[1], VECTOR_WIDTH):
            first, second = load(errors, row, column), load(errors, row + 1, column)
            third, fourth = load(errors, row + 2, column), load(errors, row + 3, column)
            store(gradient, bias_row, column, load(gradient, bias_row, column) + first + second + third + fourth)
            for index in range(count):
                source = active[index]
                early = first * broadcast(inputs[row, source]) + second * broadcast(inputs[row + 1, source])
                late = third * broadcast(inputs[row + 2, source]) + fourth * broadcast(inputs[row + 3, source])
                store(gradient, source, column, load(gradient, source, column) + early + late)


@kernel
def _backward(
    transposed: Network, inputs: Network, rows: int, output_errors: Floats, errors: Network, gradients: Network
) -> None:
    for start in range(0, rows, _STRETCH):
        count, above = min(_STRETCH, rows - start), output_errors[start:]
        for depth in range(len(gradients) - 1, -1, -1):
            seen = inputs[depth][start:]
            _add_gradient(seen, count, above, gradients[depth])
            if depth:
                below = errors[depth - 1]
                dense(above, count, transposed[depth - 1], below, LINEAR)
                for row in range(count):
                    for column in range(0, gradients[depth - 1].shape[1], VECTOR_WIDTH):
                        store(below, row, column, where_positive(load(seen, row, column), load(below, row, column)))
                above = below


def _transposed(layer: Floats) -> Floats:
    """The layer that carries errors back, whose bias is zero."""
    turned = aligned_zeros(layer.shape[1] + 1, len(layer) - 1)
    turned[:-1] = layer[:-1].T
    return turned


def backward(layers: Network, inputs: Network, errors: Floats) -> list[Floats]:
    """Each layer's gradient, given its inputs and the errors of the first few outputs. `inputs` have a spare block."""
    rows, outputs = errors.shape
    padded = aligned_zeros(rows + BLOCK, VECTOR_WIDTH)
    padded[:rows, :outputs] = errors
    gradients = tuple(aligned_zeros(*layer.shape) for layer in layers)
    turned = tuple(map(_transposed, layers[1:]))
    _backward(turned, inputs, rows, padded, new_activations(_STRETCH, [layers[:-1]]), gradients)
    return list(gradients)
