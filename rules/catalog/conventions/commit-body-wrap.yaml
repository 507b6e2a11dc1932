version: 1
id: commit-body-wrap
summary: Wrap the body of a commit message.
why: Git does not wrap text, and indents it in the log, so long lines run off a terminal.
advice: Reflow the paragraph. Indented lines, addresses and trailers may stay long.
rule:
  each: commit
  when: commit.kind == "normal"
  forbid: 'any(split(commit.body, "\n"), len(#) > options.width && # contains " " && not (# matches `^(\t|    |>|Fixes: |[A-Za-z]+(-[A-Za-z]+)+: )|://`))'
  options: {width: 72}
examples:
  - bad: "Retry uploads\n\nStorage is overloaded every morning, and each upload that fails then has to be started again by hand by whoever is on call."
    good: "Retry uploads\n\nStorage is overloaded every morning, and each upload that fails then\nhas to be started again by hand."
  - good: "Retry uploads\n\nSee https://example.com/incidents/storage-is-overloaded-every-morning-at-nine-and-uploads-fail"
  - good: "Retry uploads\n\n    upload failed: the service is overloaded, try again later (request 0123456789abcdef)"
