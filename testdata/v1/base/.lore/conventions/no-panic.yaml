id: no-panic
summary: Return an error, do not panic.
status: proposed
rule: {pattern: panic($_)}
