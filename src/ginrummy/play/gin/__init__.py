"""What the site does for Gin Rummy alone."""
