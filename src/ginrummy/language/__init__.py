"""The languages that the site speaks. English is written in the code, and the others are in `locale/`."""
