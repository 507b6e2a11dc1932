version: 1
id: maven-no-snapshots
summary: Depend on released versions, not on a SNAPSHOT.
why: A snapshot changes under the build, and blocks a release.
advice: Name a released version.
severity: warning
paths: ['**/pom.xml']
rule:
  each: line
  forbid: >-
    line.text matches `<([\w.-]+[.-]version|version\.[\w.-]+)>[^<]*-SNAPSHOT<`
    && not (line.text contains "<!--") && not (file.content contains "<version>" + capture(line.text, `>([^<]*-SNAPSHOT)<`) + "</version>")
examples:
  - {bad: '<sdk.version>1.2.0-SNAPSHOT</sdk.version>', good: '<sdk.version>1.2.0</sdk.version>', path: pom.xml}
  - {good: "<version>2.0-SNAPSHOT</version>\n<own.version>2.0-SNAPSHOT</own.version>\n", path: pom.xml}
