"""Each module here has a `router`, whose pages the application serves."""
