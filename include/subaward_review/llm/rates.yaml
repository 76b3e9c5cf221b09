# US dollars for a million tokens, at the standard tier. These are OpenAI's list prices as public copies of
# its price page gave them in the month of `as_of`. Prices change: check yours, and see docs/paid-model.md.
version: 1
rates:
  - {model: gpt-4o-mini, as_of: 2026-03-01, input: "0.15", cached_input: "0.075", output: "0.60"}
  - {model: gpt-4.1, as_of: 2026-03-01, input: "2.00", cached_input: "0.50", output: "8.00"}
  - {model: gpt-4.1-mini, as_of: 2026-03-01, input: "0.40", cached_input: "0.10", output: "1.60"}
  - {model: gpt-5, as_of: 2026-03-01, input: "1.25", cached_input: "0.125", output: "10.00"}
  - {model: gpt-5-mini, as_of: 2026-03-01, input: "0.25", cached_input: "0.025", output: "2.00"}
  - {model: gpt-5-nano, as_of: 2026-03-01, input: "0.05", cached_input: "0.005", output: "0.40"}
  - {model: gpt-5.4, as_of: 2026-06-01, input: "2.50", cached_input: "0.25", output: "15.00"}
  - {model: gpt-5.4-mini, as_of: 2026-06-01, input: "0.75", cached_input: "0.075", output: "4.50"}
  - {model: gpt-5.4-nano, as_of: 2026-06-01, input: "0.20", cached_input: "0.02", output: "1.25"}
