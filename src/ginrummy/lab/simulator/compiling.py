"""The decorator for the laboratory's kernels, whose cache depends on its own sources as well as Master's."""

from pathlib import Path

from ginrummy.bots.master.compiling import SOURCES, Compiler

_LAB = Path(__file__).parents[1]

kernel = Compiler([*SOURCES, *sorted(_LAB.glob("simulator/*.py")), *sorted(_LAB.glob("training/*.py"))])
