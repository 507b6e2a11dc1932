version: 1
id: commit-trailer
summary: End each commit message with the project's trailer.
why: The project's tools read the trailer, and skip a commit that lacks it.
advice: Add the trailer to the last paragraph, with git commit --amend --trailer.
rule:
  each: commit
  when: commit.kind == "normal"
  require: 'commit.body matches `(^|\n)` + options.trailer + `:\s+\S`'
  options: {trailer: Changelog}
examples:
  - {bad: Retry uploads, good: "Retry uploads\n\nChangelog: fixed"}
  - good: "Retry uploads\n\nChangelog:\nUploads are retried."
  - bad: "Retry uploads\n\nNo Changelog: entry is needed."
