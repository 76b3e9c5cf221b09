"""Letters, reports and their bundles. Every number in them has passed the gate."""
