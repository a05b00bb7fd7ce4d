"""What the site has for Canasta alone."""
