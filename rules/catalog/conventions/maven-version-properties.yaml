version: 1
id: maven-version-properties
summary: Keep the version of a dependency in a property or the parent's dependencyManagement, not hard-coded in the pom.
why: It is then changed in one place.
advice: Remove the version, or refer to a property.
severity: note
paths: ['**/pom.xml']
rule:
  each: line
  when: line.code matches `<version>[0-9]` && not (file.content contains "<dependencyManagement>")
  forbid: join(split(file.content, "\n")[max(line.number - 4, 0):line.number]) contains "<dependency>"
examples:
  - bad: "<dependency>\n  <artifactId>gson</artifactId>\n  <version>2.11.0</version>\n</dependency>"
    good: "<dependency>\n  <artifactId>gson</artifactId>\n  <version>${gson.version}</version>\n</dependency>"
    path: pom.xml
