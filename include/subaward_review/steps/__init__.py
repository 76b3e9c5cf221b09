"""One file for each task of the nightly review. A step takes a run and returns a small summary."""
