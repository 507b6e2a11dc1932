# Tests, and the shape of a change.
- id: test-first
  summary: Add the test in an earlier commit that records the old behaviour, so that the fix shows as a diff.
  sees: [commits, diff]
  cues:
    - says: >-
        test|testcase|reproducer|regression ... earlier|previous|preceding|prior|parent|separate|first <change>;
        test|testcase|reproducer ... before .. <change>|fix; earlier|previous|preceding|prior|parent <change> ... add ... test;
        two cls|commits ... test
      with: add|introduce|put|move|split|show|see|land|separate
- id: tests-check-values
  summary: Assert what a result is, not only that there is one.
  cues:
    - says: >-
        check|verify|test|assert|validate .. more than; way to check|verify|test|validate;
        verify|validate|assert|check|confirm .. that|whether ... =set|=expected|=actually|=properly|=correct|=received|=called;
        check|verify|assert|test|validate|compare .. actual|expected|returned|real|exact value|result|content|output|message;
        not just|only .. nil|null|none|error
      in: test
- id: tests-for-new-behaviour
  catalogue: [tests-for-new-behaviour, tests-with-code]
  wants: true
  yields: [test-first, testscript-comment, tests-check-values]
  cues:
    - says: >-
        add|=write|include|need|missing|deserve|lack|require .. test|testcase|testscript|unittest; test coverage; =not .. =covered ... test;
        =create .. test; we have .. test|testcase; to have .. test|testcase; is|are there .. test|testcase;
        also|maybe|worth|should .. =test|=testing that|with|for|case|what|this; like|love|nice|good .. see .. test; how|what about .. test;
        test|testcase .. would be .. nice|good|great|useful|helpful
      unless: <remove> .. test; <add> .. comment|todo|doc; <not> need .. test; test plan; add .. in .. test; need .. this|be .. test; load|scale|manual test; run .. test; already .. test; i|i'll|i've .. add|added|tested
    - says: add|also|another|include|maybe .. case|cases; what|how about .. case; =cover
      in: test
      unless: <remove>; <comment>; in .. case; lower|upper case
  against: no|don't need .. test; too many test; test ... overkill
- id: testscript-comment
  summary: Say in a comment what each test checks.
  cues:
    - says: >-
        <add>|have|with|worth|use .. =comment|=comments|description ... test|testscript|case|check|cover|expect|explain|summarize;
        explain|describe|document|say ... what .. test
      in: test
      unless: <remove>; add .. test|case
- id: one-concern
  yields: [no-unrelated-whitespace, test-first, message-mentions-changes]
  cues:
    - says: >-
        <move> ... separate|own|another|different|dedicated|standalone|independent cl|pr|mr|commit|patch|patchset|changeset|change|merge|pull;
        split .. cl|pr|mr|commit|patch|changeset; split .. out|into|up ... cl|pr|mr|commit|patch; belong .. this|previous|other|another <change>;
        drive by change|fix; what .. have to do with
      unless: >-
        follow up; followup; later; future; fine|ok|okay|happy ... separate|another|different; can|will|could be done; can happen;
        <not> need .. separate; i can|could|will; i'll; probably separate; or is
    - says: this|these|that|change|line|edit .. unrelated; this|these|that|change|line|edit .. <not> .. =related to; unrelated change|edit|fix|refactor
      on: [code, comment, text]
      unless: but; failure|flake
    - {says: unrelated; separate cl|pr|mr|commit, short: true, on: [code, comment, text], unless: but; just; i can; i'll; failure|flake; or is; probably}
- id: no-fixup-commits
  cues:
    - says: =squash|=squashing|=fold ... commit|commits|fixup|fixups|history; <remove> .. merge|fixup commit; commit|fixup ... be =squashed; rebase instead of merge
    - {says: =squash, short: true, on: [change]}
  against: <not> .. squash
- id: changelog-entry
  wants: true
  cues:
    - says: >-
        <add>|update|mention .. changelog|changelog.md|changes.md|changeset|news.md; changelog|news|changes entry|fragment|note
      unless: was =added; already; thanks
  against: no|don't need .. changelog|release
- id: update-docs
  wants: true
  summary: Update the documentation along with the behaviour that it describes.
  sees: [diff, tree]
  cues:
    - says: >-
        update|adjust|add|mention|document|reflect ... readme|readme.md|manpage|wiki|handbook; update .. =docs|documentation|manual|guide;
        =document|=documented ... in .. =docs|documentation|manual|guide
      on: [change, code]
- id: version-bump
  wants: true
  cues:
    - says: bump|increase|increment|update|edit|change|raise .. version file; version file ... update|bump|change; bump|increment|increase .. version
      on: [change, code, message]
      not_in: version
      unless: go.mod; dependency; lib|library
- id: version-format
  cues:
    - {says: dev*|snapshot|suffix|prerelease|alpha|beta|rc, in: version}
- id: no-hand-edits
  summary: Regenerate vendored, generated and lock files with their tools; do not edit them by hand.
  sees: [commits, diff]
  cues:
    - says: >-
        <not> ... edit|modify|change|touch ... vendor|go.sum|=generated|lockfile; edit|modify|change .. manually|directly ... vendor|go.sum|=generated
    - {says: vendor|vendoring; generate; upstream, in: managed}
- id: no-stray-files
  cues:
    - says: >-
        add|put ... gitignore; mean|intend to commit|include|check .. file; accidentally .. commit|check|add .. file; <remove> ... pyc|ds_store|swp

# The commit message and the title.
- id: commit-subject-one-line
  cues:
    - says: >-
        split|wrap|broken|malformed .. title|subject; part of .. title|subject; title|subject ... one|single line
      on: [message]
- id: commit-subject-no-period
  cues:
    - {says: period|dot|punctuation; full stop, with: <remove>|<not>|trailing|final, unless: missing|add, on: [message]}
    - {says: period|dot|punctuation ... title|subject; title|subject ... period|dot, on: [change]}
- id: commit-subject-length
  cues:
    - {says: title|subject|summary ... too long; shorten|shorter .. title|subject, on: [message, change]}
- id: commit-subject-prefix
  cues:
    - {says: prefix, with: title|subject|commit|package|pr|component|should, on: [message]}
    - {says: prefix ... title|subject; title|subject .. start|begin with, on: [change]}
- id: commit-conventional
  cues:
    - says: conventional commit; conventionalcommits*; semantic commit|title|pr; commitlint
- id: commit-subject-imperative
  cues:
    - {says: imperative, on: [message, change]}
- id: changelog-title
  cues:
    - {says: better|clearer|descriptive|meaningful|specific .. title|subject; update|change|reword|fix|improve|rename|adjust .. pr|mr|commit title|subject; title ... vague|misleading|descriptive, on: [message, change]}
- id: commit-body-not-narrow
  yields: [commit-subject-one-line]
  cues:
    - {says: wrap|rewrap|reflow|format; <number> column|char|character|col|cols, on: [message], fires: true}
    - {says: wrap .. too early|short, on: [message]}
- id: commit-body-wrap
  yields: [commit-subject-one-line, commit-subject-length, commit-body-not-narrow]
  cues:
    - says: wrap|rewrap|reflow|unwrapped|wordwrap; long line; line .. long|length|width; <number> column|char|character|col|cols; line break; newlines
      on: [message]
- id: commit-no-code-fences
  cues:
    - {says: indent, on: [message], unless: <remove>; unindent; bullet|list|continuation}
- id: commit-no-repeated-signoff
  cues:
    - {says: duplicate|dupe|twice|double|two|repeated, at: trailer, on: [message]}
    - says: duplicate|double|two|twice .. signed|signoff|trailer
- id: commit-signed-off
  wants: true
  yields: [commit-no-repeated-signoff]
  cues:
    - {says: dco; signoff; sign|signed off, with: <add>|sign|fail|fix|check, on: [change, message]}
- id: commit-issue-reference
  cues:
    - says: >-
        rather than; just write|say|use; replace; automatically
      with: fixes|closes|updates|resolves|issue|#*|trailers
      at: issue
      on: [message]
- id: mention-issue
  catalogue: [commit-ticket, description-links-issue]
  summary: Name the issue that the change fixes or advances in its message.
  sees: [title, description, commits]
  yields: [commit-issue-reference]
  cues:
    - says: >-
        fixes|closes|resolves|updates|for|issue .. #*; reference|mention|link|add|cite|include .. <ticket>|#*; <ticket> number|id|reference|link
      on: [message]
      not_at: issue
    - says: >-
        <add>|reference|mention|link .. <ticket> id|number|reference|link|key; <add>|reference|mention|link ... <ticket>|#* ... commit|description|title;
        add|say|use .. fixes|closes #*; is there .. <ticket> for; open|file|create .. <ticket> ... add|link|reference
      on: [change]
- id: message-mentions-changes
  summary: Mention every notable side change in the commit message.
  sees: [commits, diff]
  yields: [mention-issue, commit-body-wrap]
  cues:
    - says: >-
        mention|note|call|document|list ... in .. commit|cl|pr|mr <message>;
        commit|cl|pr|mr <message> ... mention|note; =mentioned ... commit|pr <message>
      unless: why; issue .. <number>
    - {says: =mention|=mentioning .. that|also|change|new|switch|removal; also .. mention|summarize|say|document, on: [message], unless: why}
- id: message-says-why
  yields: [message-mentions-changes, mention-issue]
  cues:
    - {says: explain|say|describe|clarify|mention .. why; motivation|rationale; expand|elaborate; more detail|context, on: [message]}
    - says: >-
        expand|elaborate|improve|flesh ... commit|pr|mr <message>; commit|pr|mr <message> ... why|motivation|rationale;
        why ... in .. commit|pr <message>; more .. detail|context|descriptive ... commit|pr|mr <message>
- id: short-links
  summary: Link to issues and changes by their short, permanent addresses.
  sees: [commits, diff]
  cues:
    - {says: short|shorter|shorten|canonical|permanent|stable .. link|url; link|url ... shorter|shorten; permalink}
