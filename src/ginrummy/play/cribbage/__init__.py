"""What Cribbage alone has."""
