version: 1
id: no-stray-files
summary: Do not commit editor backups, merge leftovers or build output.
why: They are one person's local state, and go stale at once.
advice: Remove the file, and add its pattern to .gitignore.
exclude: ['**/testdata/**']
rule:
  each: file
  when: file.status == "added"
  forbid: 'any(options.globs, glob(file.path, #))'
  options:
    globs: ['**/*.{orig,rej,swp,swo,bak,pyc,pyo,exe}', '**/*~', '**/.DS_Store', '**/Thumbs.db', '**/{nohup.out,.coverage,npm-debug.log,hs_err_pid*.log}', '**/*.egg-info/**',
      '**/.idea/workspace.xml', '**/target/{classes,test-classes,surefire-reports}/**', '**/{.pytest_cache,.ipynb_checkpoints,xcuserdata}/**']
examples:
  - bad: {files: {store.go.orig: x}}
    good: {files: {origin.txt: x}}
  - bad: {files: {docs/.DS_Store: x}}
  - {bad: {files: {.coverage: x}}, good: {files: {.coveragerc: x}}}
  - bad: {files: {store.egg-info/PKG-INFO: x}}
  - bad: {files: {store/target/classes/store.properties: x}}
