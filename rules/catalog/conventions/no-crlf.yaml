version: 1
id: no-crlf
summary: End lines with LF, not CRLF.
why: Mixed line ends make whole files differ, and break shell scripts.
advice: Convert the file, and set core.autocrlf or .gitattributes so that it stays so.
paths: ['**/*.{%code%,sh,md,proto,sql,toml,yaml,yml}']
exclude: ['**/testdata/**']
rule:
  each: file
  # An old file counts if the change rewrote every line, as a conversion does.
  when: file.status == "added" || file.added > 1 && file.added >= len(split(file.content, "\n")) - 1
  forbid: file.content contains "\r\n"
examples:
  - bad: {files: {build.sh: "make\r\n"}}
    good: {files: {build.sh: "make\n"}}
  - bad: {base: {build.sh: "make\nexit\n"}, files: {build.sh: "make\r\nexit\r\n"}}
  - good: {base: {build.sh: "make\r\nexit\r\n"}, files: {build.sh: "make all\r\nexit\r\n"}}
