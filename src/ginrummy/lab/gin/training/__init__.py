"""How Master's weights are made. docs/master.md explains the method."""
