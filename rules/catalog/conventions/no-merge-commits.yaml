version: 1
id: no-merge-commits
summary: Rebase on the target branch instead of merging it in.
why: A straight history is easier to read, bisect and revert.
advice: Run git rebase on the target branch, and push again.
rule:
  each: commit
  forbid: commit.kind == "merge" || commit.subject matches `^Merge (remote-tracking )?branch '`
examples:
  - {bad: Merge branch 'main' into retries, good: Merge the two upload queues}
