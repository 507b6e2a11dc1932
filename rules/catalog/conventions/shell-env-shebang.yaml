version: 1
id: shell-env-shebang
summary: Start a script with the shebang /usr/bin/env bash, not with a fixed path.
why: bash is not in /bin on every system.
advice: 'Write #!/usr/bin/env bash.'
severity: note
paths: ['**/*.{sh,bash}']
rule:
  each: line
  forbid: line.number == 1 && line.text matches `^#! ?/(usr/)?bin/bash\s*$`
examples:
  - {bad: '#!/bin/bash', good: '#!/usr/bin/env bash', path: run.sh}
