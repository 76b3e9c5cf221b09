"""The home: Parquet tables, the register, people's decisions and the run ledger. See docs/storage.md."""

from subaward_review.store.queries import Store

__all__ = ["Store"]
