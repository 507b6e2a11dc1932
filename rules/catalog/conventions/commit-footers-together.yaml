version: 1
id: commit-footers-together
summary: Keep the footers of a commit message together in the last paragraph, with a blank line before them and none between them.
why: Git and review tools read trailers only from the last paragraph, and pass over the rest.
advice: Move the footers to the end, and remove the empty lines between them.
severity: note
rule:
  each: commit
  # When GitHub squashes, it quotes each message with its footers, and gathers them again below a line.
  when: commit.kind == "normal" && not (commit.body contains "\n\n---------\n\n")
  # A footer names a person or one reference; "Issue: uploads fail" is prose.
  forbid: >-
    let footer = `([A-Z][\w-]*-[Bb]y: [^\n]*>|(?i:Change-Id|Bug|JIRA|Issue|Issue-ID|Fixes|Closes|Resolves|Refs|Depends-On|\w+-Bug): \S*[0-9]\S*) *`;
    commit.body matches `(?m)^` + footer + `\n(.*\n)*\n(.+\n)*` + footer + "$"
    || commit.body matches `(^|\n\n)[A-Za-z][^\s:]*( [^\s:]+){4,}\n(.+\n)*` + footer + "$" && not (commit.body matches `(?m)^(Fixes|Closes|Updates|Resolves|For) #.*\n.`)
examples:
  - bad: "Add retries\n\nBug: 123\n\nChange-Id: I12"
    good: "Add retries\n\nBug: 123\nChange-Id: I12"
  - bad: "Add retries\n\nJIRA: STORE-12\nThey fail daily.\n\nSigned-off-by: A <a@example.com>"
  - bad: "Add retries\n\nThe server may still be starting.\nChange-Id: I12"
    good: "Add retries\n\nThe server may still be starting.\n\nChange-Id: I12"
  - good: "Add retries\n\nIssue: uploads fail 3 times a day.\n\nChange-Id: I12"
  - good: "Add retries\n\nChange-Id: I12\n(cherry picked from commit 1234567)\nSigned-off-by: A <a@example.com>"
  - good: "Read footers\n\nSuch as:\n\n    Bug: 123\n\nChange-Id: I12"
  - good: "Add retries (#12)\n\n* Retry\n\nCo-authored-by: A <a@example.com>\n\n---------\n\nCo-authored-by: A <a@example.com>"
