version: 1
id: version-format
summary: Write the version as MAJOR.MINOR.PATCH, with the project's suffix between releases.
why: Release jobs parse the file, and take a version without the suffix for a release.
advice: Use three numbers, and then the suffix exactly as it is spelled.
paths: [VERSION]
rule:
  each: line
  when: line.number == 1
  require: line.text matches `^v?[0-9]+\.[0-9]+\.[0-9]+` + options.suffix + "$"
  options:
    suffix: '(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?'
examples:
  - {bad: 1.2.3_dev, good: 1.2.3-dev, path: VERSION}
  - {bad: '1.2', good: 1.2.0, path: VERSION}
  - {good: 1.2.3-rc-1+build.5, path: VERSION}
