"""What the site has for Romanian rummy alone."""
