"""Clubs: a name, one link, and its members' events and seasons. To anyone else, a club does not exist."""
