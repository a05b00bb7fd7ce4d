"""The engine whose numbers the coach gives. Other weights here need a new `ENGINE` name."""

from ginrummy.engine.analysis import shipped_engine

engine = shipped_engine("master-2")
