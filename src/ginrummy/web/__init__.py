"""Routes and pages: parse a request, call `play`, render the answer."""
