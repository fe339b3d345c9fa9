"""`check`: the audit of a booklet. Only `examining` and `printed_solutions` look at pixels, and run in a worker."""
