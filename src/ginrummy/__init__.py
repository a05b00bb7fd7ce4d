"""Five games for two. The public modules are `ginrummy.matches`, `ginrummy.pettingzoo` and `ginrummy.rules`."""
