version: 1
id: no-commented-out-lines
summary: Delete statements and build steps instead of commenting them out.
why: They are not run, so they rot, and a reader cannot tell whether they matter. Git keeps the old version.
advice: Remove them, or add a TODO that says when they come back.
severity: warning
paths: ['**/*.{kt,kts,scala,groovy,gradle,dart,cs,swift,php,sh,bash,cmake}', '**/{Dockerfile,Dockerfile.*,Jenkinsfile,CMakeLists.txt}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.comment != "" && trim(line.code) == ""
  # In these languages lore reads no syntax, so it takes only what no sentence looks like: a call, an assignment, an instruction.
  forbid: >-
    line.text matches `^\s*(//|#) ?\s*((assert |return )?[A-Za-z_$][\w$]*(\??\.[A-Za-z_$][\w$]*)*\(.*\);?|((def|val|var|let|final|export) )?[A-Za-z_$][\w$.]* ?= ?[^\s=]+(\(.*\))?;?|(RUN|COPY|ADD|ENV|WORKDIR|EXPOSE) [^A-Z].*[^.])\s*$`
    && not (line.text matches `^\s*(//|#) ?\s*(O\(|\w+\(\)\s*$|[A-Z]+ (the|as|an?|all|is|this|only)\b|default=)|^#  +\w`)
examples:
  - {bad: "// store.flush(true)\nstore.close()\n", good: "// close() flushes it too\nstore.close()\n", path: StoreSpec.groovy}
  - {bad: "// val total = count(items)\n", good: "// total = the items and their parts\n", path: Store.kt}
  - {bad: "# RUN make install\n", good: "# RUN steps are cached.\n", path: Dockerfile}
  - {bad: "#export PORT=8080\n", good: "# shellcheck disable=SC2086\n", path: serve.sh}
  - {good: "# COPY the sources first\n# RUN as a user\n", path: Dockerfile}
  - {good: "# O(n)\n# main()\n#   PORT=8080\n", path: serve.sh}
