version: 1
id: commit-signed-off
summary: Sign off each commit.
why: The Signed-off-by trailer is the author's statement that they may contribute the work.
advice: Run git rebase --signoff, or commit with git commit -s.
rule:
  each: commit
  when: commit.kind != "merge" && commit.kind != "fixup" && not (commit.author contains "[bot]")
  require: 'commit.body matches `(^|\n)Signed-off-by: [^<\n]+ <[^>\n]+>`'
examples:
  - {bad: Retry uploads, good: "Retry uploads\n\nSigned-off-by: dev-1 <dev-1@example.com>"}
  - bad: "Retry uploads\n\nSigned-off-by: dev-1"
