version: 1
id: jvm-no-star-import
summary: Import each name by itself in Kotlin and Groovy, not with a wildcard *.
why: With a star import, a class that is added to the package later can clash with another.
advice: List the imports.
severity: warning
paths: ['**/*.{kt,kts,groovy,gradle}', '**/Jenkinsfile']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text startsWith "import "
  forbid: line.code matches `\.\*;?\s*$`
examples:
  - {bad: import java.util.*, good: import java.util.UUID, path: Store.kt}
