version: 1
id: docker-combine-run
summary: Combine RUN lines that follow each other into one layer.
why: Each RUN is a layer, and what a later one deletes stays in the image.
advice: Join the commands with &&.
severity: note
paths: ['**/Dockerfile*', '**/*Dockerfile']
rule:
  each: line
  # One with a flag such as --mount, or with a here document, has a reason to stand alone.
  when: line.text matches `^RUN [^-<]` && line.number > 1
  forbid: join(split(file.content, "\n")[:line.number - 1], "\n") matches `(?m)^RUN [^-<](.*\\\r?\n)*.*\s*\z`
examples:
  - {bad: "RUN apk add git\nRUN apk add make\n", good: "RUN apk add git make\n", path: Dockerfile}
  - {bad: "RUN apk add \\\n    git\n\nRUN make\n", good: "RUN apk add git\nCOPY . .\nRUN make\n", path: StoreDockerfile}
  - {good: "RUN apk add git\nRUN --mount=type=cache,target=/cache make\n", path: Dockerfile}
