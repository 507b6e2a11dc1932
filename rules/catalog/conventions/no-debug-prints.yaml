version: 1
id: no-debug-prints
summary: Do not leave debug prints such as print or console.log in a library; use the logger, or remove the line.
why: Such prints are usually left over from debugging, and end up in the output of every program that uses the package.
advice: Delete it, log it, or write to a stream that the caller supplies.
severity: warning
exclude: ['**/*example*_test.go', '**/{testdata,fixtures,cli}/**', %programs%]
rule:
  language: [go, python, javascript, typescript, java, c, cpp, rust, ruby]
  analyzer: debugprint
  options: {console: false}
examples:
  - bad: fmt.Println("here", id)
    good: fmt.Fprintln(out, "stored", id)
  - bad: println(id)
  - good: "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"done\") }\n"
  - {bad: 'print("here", key)', good: 'LOG.debug("stored %s", key)', path: store.py}
  - {bad: console.log(key), good: console.error(failure), path: store.js}
  - {bad: failure.printStackTrace();, good: 'LOG.warn("Cannot store", failure);', path: Store.java}
  - good: 'console.log(key)'
    path: playground/worker.js
  - {good: "import sys\nprint(count(sys.argv[1]))\n", path: count.py}
