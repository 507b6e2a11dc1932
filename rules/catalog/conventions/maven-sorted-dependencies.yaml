version: 1
id: maven-sorted-dependencies
summary: Keep the dependencies and modules of a pom.xml in alphabetical order.
why: One is then easy to find, and two changes seldom conflict.
advice: Move it to its place, by group and then by artifact.
severity: note
paths: ['**/pom.xml']
rule:
  each: line
  when: line.number > 3 && line.code matches `^\s*<(artifactId|module)>`
  # A blank line, a comment or another scope begins a new group.
  forbid: >-
    let lines = split(file.content, "\n"); let block = `<dependency>\s*((?:<\w+>[^<]*</\w+>\s*)+)</dependency>`;
    let rest = join(lines[line.number - 3:line.number + 16], "\n");
    let three = line.code contains "<module>" ? map(lines[line.number - 2:line.number + 1], capture(#, `^\s*<module>([^<]*)`))
    : [capture(join(lines[max(line.number - 16, 0):line.number - 3], "\n"), block + `[ \t\r]*$`), capture(rest, `^\s*` + block),
    capture(substitute(rest, `^\s*` + block + `\r?\n`, ""), `^[ \t]*` + block)];
    let names = map(three, substitute(#, `(</?\w+>|\s)+`, " ")); let scopes = map(three, capture(#, `<scope>(\w+)`));
    len(three) == 3 && names[1] != "" && (scopes[0] == scopes[1] && names[0] > names[1] || scopes[1] == scopes[2] && names[2] != "" && names[1] > names[2])
examples:
  - bad: |
      <dependencies>
        <dependency>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-api</artifactId>
        </dependency>
        <dependency>
          <groupId>com.google.guava</groupId>
          <artifactId>guava</artifactId>
        </dependency>
      </dependencies>
    good: |
      <dependencies>
        <dependency>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-api</artifactId>
        </dependency>
        <dependency>
          <groupId>com.h2database</groupId>
          <artifactId>h2</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    path: pom.xml
  - bad: "<project>\n<modules>\n<module>web</module>\n<module>api</module>\n</modules>"
    good: "<project>\n<modules>\n<module>api</module>\n<module>web</module>\n</modules>"
    path: pom.xml
