version: 1
id: commit-count
summary: Keep a change to a few commits.
why: A long series is hard to review commit by commit, and usually holds several changes.
advice: Squash the commits that only mend earlier ones, or split the change.
severity: warning
rule:
  require: len(commits) <= options.most
  options: {most: 10}
examples:
  - bad: {commits: [One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven]}
    good: {commits: [Add the queue, Use the queue]}
