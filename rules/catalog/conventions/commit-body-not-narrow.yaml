version: 1
id: commit-body-not-narrow
summary: Fill the lines of a commit message; do not wrap them far short of the limit.
why: Only the subject is meant to be short. A narrow body is longer, and harder to read.
advice: Reflow the paragraphs to about 72 characters.
severity: note
rule:
  each: commit
  when: commit.kind == "normal" && commit.body matches `(^|\n)[A-Za-z][^\n]{29,}\n[a-z][^\n]{29,}\n[a-z]`
  require: 'any(split(commit.body, "\n"), len(#) > options.width && not (# matches `^(\t|    |>|[A-Za-z]+(-[A-Za-z]+)+: )|://`))'
  options: {width: 60}
examples:
  - bad: "Retry uploads\n\nStorage is overloaded every morning, and each\nupload that fails then has to be started again\nby hand by whoever is on call, who may well be\nasleep."
    good: "Retry uploads\n\nStorage is overloaded every morning, and each upload that fails then\nhas to be started again by hand by whoever is on call, who may well be\nasleep, and who has no way of knowing which of the uploads failed and\nwhy."
  - good: "Retry uploads\n\nWait between the attempts, longer each time\nGive up after five of them, with a warning\nCount the failures in the usual metric"
  - good: "Retry uploads\n\n- wait between the attempts, longer each time\n- give up after five of them, with a warning\n- count the failures in the usual metric"
