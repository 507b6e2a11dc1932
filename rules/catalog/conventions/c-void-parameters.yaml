version: 1
id: c-void-parameters
summary: Write (void) for a C function that takes no parameters.
why: Before C23, empty parentheses accept any arguments.
advice: Put void between the parentheses.
severity: warning
paths: ['**/*.c']
rule:
  each: line
  when: line.code matches `^(static |extern |inline )*(void|int|char|unsigned|long|bool|double|size_t|\w+_t) [\w *]*\w\((void)?\) *(;|\{\}?)? *$`
  require: line.code contains "(void)"
  fix: substitute(line.text, `^([^(]*)\(\)`, "${1}(void)")
  unsafe_fix: true
examples:
  - bad: static void flush() {}
    path: store.c
    good: static void flush(void) {}
