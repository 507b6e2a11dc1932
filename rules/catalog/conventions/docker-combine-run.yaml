version: 1
id: docker-combine-run
summary: Combine RUN lines that follow each other into one layer.
why: Each RUN is a layer, and what a later one deletes stays in the image.
advice: Join the commands with &&.
severity: note
paths: ['**/Dockerfile*', '**/*.Dockerfile']
rule:
  each: line
  forbid: line.text startsWith "RUN " && line.number > 1 && split(file.content, "\n")[line.number - 2] startsWith "RUN "
examples:
  - {bad: "RUN apk add git\nRUN apk add make\n", good: "RUN apk add git make\n", path: Dockerfile}
