"""Documents with planted errors, their evidence, and a key that code derives from both."""
