version: 1
id: message-says-why
summary: Say in the commit message why the change is needed.
why: The diff shows what changed; only the message can keep the reason.
advice: Add a sentence on the problem that the change solves, or link to the issue.
judge:
  question: Does each commit message give the reason for the change? A problem that it fixes, a goal or a link to an issue counts as a reason.
  sees: [commits]
examples:
  - bad: Raise the timeout to 60 seconds
    good: |
      Raise the timeout to 60 seconds

      Large uploads failed on slow links.
  - bad: Move the parser to its own package
    good: Fix a crash on empty input
