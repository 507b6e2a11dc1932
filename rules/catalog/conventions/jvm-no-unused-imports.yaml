version: 1
id: jvm-no-unused-imports
summary: Remove unused imports from Kotlin and Groovy files.
why: They claim a dependency that the file does not have.
advice: Delete the import that is not used.
severity: warning
paths: ['**/*.{kt,kts,groovy,gradle}', '**/Jenkinsfile']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text startsWith "import " && line.code matches `^import (static )?\w+(\.\w+)+( as \w+)?;?\s*$`
  # Kotlin calls an operator without its name, and Groovy reads a getter as a property.
  forbid: >-
    let name = capture(line.code, `(\w+);?\s*$`);
    not (name matches `^((get|set|is)([A-Z]\w*)?|provideDelegate|component\d+|invoke|contains|iterator|next|hasNext|compareTo|equals|range(To|Until)|(plus|minus|times|div|rem|mod)(Assign)?|assign|unary(Plus|Minus)|not|inc|dec)$`)
    && count(split(file.content, name)[1:], not (# matches `^\w`)) == 1
examples:
  - bad: "import java.io.File\nimport java.io.Reader\n\nfun open(file: File) {}\n"
    good: "import java.io.File\n\nfun open(file: File) {}\n"
    path: Store.kt
  - {bad: "import org.example.Store as Shop\n\nnew Store()\n", good: "import static org.example.Store.getSize\n\nassert size == 0\n", path: StoreSpec.groovy}
  - {good: "import org.example.state.getValue\n\nval size by state\n", path: Store.kt}
