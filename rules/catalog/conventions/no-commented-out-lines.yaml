version: 1
id: no-commented-out-lines
summary: Delete commented-out code, commands and build steps.
why: They are not run, so they rot, and a reader cannot tell whether they matter. Git keeps the old version.
advice: Remove the commented lines, or add a TODO that says when they come back.
severity: warning
paths: ['**/*.{kt,kts,scala,groovy,gradle,dart,cs,swift,php,sh,bash,cmake,mk,yml,yaml}', '**/{Dockerfile,Dockerfile.*,*.Dockerfile,Jenkinsfile,CMakeLists.txt,Makefile}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.comment != "" && trim(line.code) == "" && line.text matches `^\s*(//|#)` && not (line.text matches `^\s*(///|##|#!)`)
  # In these languages lore reads no syntax, so it takes only what no sentence looks like: a call, an assignment, an import,
  # an instruction, a command with a flag, a path or a variable. Below prose it may be an example, and in YAML it mostly
  # shows an optional setting, so there only an item among the live items of a list counts.
  forbid: >-
    let text = line.comment;
    let yaml = file.path matches `\.ya?ml$`;
    (yaml ? text matches `^- ([\w-]+: )?("[^"]*"|[^\s:]+)$`
    : line.text matches `^\s*(//|#) ?\s*((assert |return )?[A-Za-z_$][\w$]*(\??\.[A-Za-z_$][\w$]*)*\(.*\);?|((def|val|var|let|final|export) )?[A-Za-z_$][\w$.]* ?[:?+]?= ?[^\s=]+(\(.*\))?;?|(RUN|COPY|ADD|ENV|WORKDIR|EXPOSE) [^A-Z].*[^.])\s*$`
    && not (line.text matches `^\s*(//|#) ?\s*(O\(|\w+\(\)\s*$|[A-Z]+ (the|as|an?|all|is|this|only)\b|default=)|^#  +\w`)
    && not (text matches `^((syntax|escape|check|language|(en)?coding)=|(TODO|FIXME|NOTE|XXX|HACK|Copyright)\(|\w+\(s\)$|\w+\([^()]*\) = |(RUN|COPY|ADD|ENV|EXPOSE) [a-z]+$|(COPY|ADD|ENV|EXPOSE) [a-z]+( \w+)+$)`)
    || line.text matches `^\s*//` && text matches `^((import( static)?|using) \w+(\.\w+)+(\.\*)?;?|(def|val|var|let) \w+(: \S+)? = .*[)\]"'{]|(\} else )?(if|for|while) ?\(.*\) ?\{|println ["'].*["']|\w*([Ii]mplementation|api|[cC]ompile|Only) ["']\S+["'])$`
    || line.text matches `^(\s+#\s*|# ?|#\t)[a-z.]` && not (file.path contains "Dockerfile")
    && not (text matches `\b(the|an?|is|are|was|will|to|of|or|and|if|for|does|can)( |$)|[a-z][.:?]$|<\w.*>| -[\w-]+ [a-z]+s \w|^cd \S+ \w` && not (text matches `^echo ["'].*["']$`))
    && text matches `^(sudo )?((echo|printf|cd|cp|mv|rm|mkdir|ln|cat|chmod|chown|curl|wget|sed|tar|source|pushd|sh|bash|set) ["'$/~.-]\S|sleep \d+$|exit \d$|(docker|docker-compose|kubectl|helm|git|apt-get|yum|pip3?|npm|mvn|systemctl) ([a-z-]+ )?(-\w|--\w|"?\$))`)
    && (let lines = split(file.content, "\n");
    let above = reverse(lines[max(line.number - 13, 0):line.number - 1]);
    let block = above[:findIndex(above, not (# matches `^\s*(//|#)`)) ?? len(above)];
    yaml ? len(block) < len(above) && above[len(block)] matches `^\s*- ` && all(block, # matches `^\s*#\s*- `)
    : none(block, # matches `(?i)^\s*(//|#!?)+\s*(.*(\be\.g\b|\bexample|\busage\b|\buncomment|\boptional|\bTODO\b|\blike\b)|[a-z].* .*:\s*$|[a-z]+:\s*$)`)
    && not (line.text matches `^\s*(//|#)  ` && any(block, # matches `^\s*(//|#) [A-Za-z][\w ,'()-]{25}`)))
examples:
  - {bad: "// store.flush(true)\nstore.close()\n", good: "// close() flushes it too\nstore.close()\n", path: StoreSpec.groovy}
  - {bad: "// val total = count(items)\n", good: "// total = the items and their parts\n", path: Store.kt}
  - {bad: "# RUN make install\n", good: "# RUN steps are cached.\n", path: Dockerfile}
  - {bad: "#export PORT=8080\n", good: "# shellcheck disable=SC2086\n", path: serve.sh}
  - {good: "# COPY the sources first\n# RUN as a user\n", path: Dockerfile}
  - {good: "# O(n)\n# main()\n#   PORT=8080\n", path: serve.sh}
  - {bad: "make\n# cp -r $src/schemas $out\n", good: "# cp -r keeps the links of a folder\n", path: build.sh}
  - {bad: "#echo \"starting\"\n", good: "# Usage:\n# curl -X POST localhost/stop\n", path: serve.sh}
  - {bad: "#TAG ?= v1.2\n", path: Makefile}
  - {bad: "//import org.example.Store\n", good: "// import the rows first\n", path: StoreSpec.groovy}
  - {bad: "args:\n  - serve\n  # - --debug\n", good: "args: []\n  # - --debug\n# port: 80\n", path: pod.yaml}
  - {good: "// Each fourth year has one more day.\n//   val days = count(years)\n", path: Dates.kt}
  - {good: "# docker build -t store .\nFROM alpine:3.20\n", path: Dockerfile}
  - {good: "# syntax=docker/dockerfile:1\nFROM alpine:3.20\n# COPY config files\n# RUN tests\n", path: Dockerfile}
  - {good: "// language=SQL\n// TODO(kim)\nval rows = query()\n", path: Store.kt}
  - {good: "# sed -i differs on macOS\n# set -e makes it stop early\n", path: build.sh}
  - {good: "# Optional tools\n#apt-get -y install jq\n", path: build.sh}
