version: 1
id: testscript-comment
summary: Start a test script with a comment that says what it checks.
why: The commands show what is run, but not which behaviour would be broken if they failed.
advice: 'Add a line that starts with # at the top.'
severity: note
paths: ['**/testdata/script*/**/*.{txtar,txt}']
rule:
  each: file
  when: file.status == "added"
  require: file.content matches `^([^\n]*\n){0,3}#`
examples:
  - bad: "exec app upload\nstdout stored\n"
    good: "# An upload is stored.\nexec app upload\nstdout stored\n"
    path: testdata/script/upload.txtar
