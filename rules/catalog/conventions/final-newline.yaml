version: 1
id: final-newline
summary: End each text file with a newline.
why: Without one, the next line that is added changes two, and some tools drop the last.
advice: Add the newline.
paths: ['**/*.{%code%,sh,bash,md,rst,txt,proto,sql,toml,yaml,yml,json,xml,html,css,scss,properties,kt,kts,scala,groovy,gradle,cs,swift,dart,php,lua}']
exclude: ['**/testdata/**']
rule:
  each: line
  when: line.text != "" && file.content endsWith line.text
  require: file.content endsWith "\n"
examples:
  - bad: {files: {config.yaml: 'retries: 3'}}
    good: {files: {config.yaml: "retries: 3\n"}}
