"""From an agreement to proposed terms, each with the words that state it. See docs/agreements.md."""
