"""The engine whose numbers the coach gives. Other weights here need a new `ENGINE` name."""

from ginrummy.games.gin.engine.analysis import shipped_engine

engine = shipped_engine("master-2")
