"""How computer players are measured and made. The site never imports this package."""
