version: 1
id: no-conflict-markers
summary: Do not commit merge conflict markers.
why: A marker means that a conflict was never resolved, so both sides are still in the file.
advice: Keep the side that is meant, and delete the markers.
exclude: ["**/testdata/**", "**/*.{md,rst,adoc}"]
rule:
  each: line
  forbid: 'line.text matches `^(<{7}|>{7}) \S`'
examples:
  - bad: "<<<<<<< HEAD\nretries = 3\n=======\nretries = 5\n>>>>>>> feature/retry"
    good: retries = 5
  - bad: ">>>>>>> feature/retry"
  - good: "======="
  - good: "x <<= 7"
