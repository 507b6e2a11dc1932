version: 1
id: scripts-executable
summary: Commit a shell script that starts with a shebang with the executable bit set.
why: Otherwise it cannot be run by its name in a fresh checkout.
advice: Run git add --chmod=+x on it, or drop the shebang if the file is only sourced.
severity: note
paths: ['**/*.{sh,bash}']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: file
  forbid: file.status == "added" && file.mode == "644" && file.content startsWith "#!"
examples:
  - bad: {files: {build.sh: "#!/bin/sh\nmake\n"}}
    good: {files: {build.sh: "#!/bin/sh\nmake\n"}, modes: {build.sh: '755'}}
  - good: {files: {names.sh: "PORT=8080\n"}}
