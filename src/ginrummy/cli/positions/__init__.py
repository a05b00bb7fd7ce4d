"""What `ginrummy analyse` is asked about, besides a view: a link from the site, or a typed hand."""
