"""The parts that Easy, Medium, Hard and the yardsticks are made of, in plain Python."""
