version: 1
id: no-println
summary: Do not call println or a similar debug print in a library or its tests; use the logger, or remove the line.
why: Such prints are usually left over from debugging, and clutter the output of the program or its tests.
advice: Delete it, or log it.
severity: warning
paths: ['**/*.{kt,scala,groovy,cs,swift,dart,php}']
exclude: ['**/{testdata,fixtures,cli,vars,buildSrc,build-logic,Example,Examples,Samples}/**', '**/{Program.cs,main.swift}', %programs%]
rule:
  each: line
  when: line.text matches `print|WriteLine|var_dump` && file.path matches `\.(kt|scala|groovy|cs|swift|dart|php)$`
  # Printing is the job of a program, a script or a pipeline, a test may catch it, and a file may have a print function of its own.
  forbid: >-
    (line.code matches `^\s*((System\.(out|err)\.)?println[ (]|Console\.WriteLine\(|var_dump\(|\w+\.printStackTrace\(\))`
    || line.code matches `^\s*print\(` && file.path matches `\.(swift|dart)$`)
    && not (file.content matches `\b(fun|def|void|Task|int) [mM]ain\(|@main\b|System\.setOut|Console\.SetOut|extends App\b|^#!|\b(fun|def|void|func) print(ln)?\(`)
    && (not (file.path endsWith ".groovy") || file.content matches `(?m)^(\w+ )*class `)
examples:
  - {bad: 'println("here $key")', good: 'log.debug("stored {}", key)', path: Store.kt}
  - {bad: "class StoreSpec {\n  def open() {\n    println store\n  }\n}\n", good: "println 'Deployed.'\n", path: Store.groovy}
  - {bad: Console.WriteLine(key);, good: writer.WriteLine(key);, path: Store.cs}
  - {good: "fun main() {\n    println(\"done\")\n}\n", path: Tool.kt}
