version: 1
id: one-concern
summary: Keep a change to one concern.
why: Unrelated edits make a change harder to review, and cannot be reverted apart.
advice: Move the unrelated edits to a change of their own.
judge:
  question: >-
    Does everything in the change serve one purpose? Its tests, its documentation, the refactoring
    that it needs and small tidying nearby all belong to that purpose.
  sees: [commits, tree]
examples:
  - bad:
      commits: [Retry uploads that time out, Add a dark theme to the settings page]
      files: {upload/retry.go: "package upload\n", web/dark.css: "body {}\n"}
    good:
      commits: [Move the backoff out of the downloader, Retry uploads that time out]
      files: {backoff/backoff.go: "package backoff\n", upload/retry.go: "package upload\n"}
