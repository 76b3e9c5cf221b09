"""The home: Parquet tables, the register, people's decisions and the run ledger."""
