"""Making the tables that Cribbage's Hard plays by."""
