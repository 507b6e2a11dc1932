version: 1
id: no-needless-semicolons
summary: Remove the unnecessary semicolon at the end of a line in Kotlin, Groovy, Scala and Swift.
why: These languages end a statement with its line, so semicolons are not needed.
advice: Delete the semicolon.
severity: note
paths: ['**/*.{kt,kts,scala,groovy,gradle,swift}', '**/Jenkinsfile']
exclude: ['**/{testdata,fixtures}/**']
rule:
  each: line
  when: line.text contains ";" && line.code matches `[^\s;];\s*$`
  # It is needed after the entries of an enum, in the head of a loop, and before what would continue the statement.
  forbid: >-
    let lines = split(file.content, "\n");
    not (line.code matches `\b(for|while|if|object)\b`)
    && not (join(lines[max(line.number - 3, 0):line.number - 1], "\n") matches `\bfor ?\([^{]*$`)
    && not (trim(find(lines[line.number:], not (# matches `^\s*(//|/?\*|$)`)) ?? "") matches `^([{(\[+*-]|[gs]et\b)`)
    && (not (file.content contains "enum ") || line.code matches `^\s*((import|package|return|val|var|def|throw|assert) |[a-z]\w*\.\w+\()`)
examples:
  - {bad: 'import java.io.File;', good: 'import java.io.File', path: StoreSpec.groovy}
  - {bad: 'store.close();', good: "enum class Kind {\n    OPEN,\n    SHUT;\n\n    fun flip() {}\n}\n", path: Store.kt}
  - {good: "for (int i = 0;\n     i < size;\n     i++) {}\n", path: Store.groovy}
  - {good: "open();\n// A block\n// of its\n// own.\n{ close() }\n", path: Store.kt}
