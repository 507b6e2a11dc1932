// The five metadata rules of rules.go, for Danger.
const changed = [...danger.git.created_files, ...danger.git.modified_files]
const isTest = (path) => path.endsWith("_test.go")

for (const commit of danger.git.commits) {
  if (commit.message.split("\n")[0].length > 50) warn("subject-length " + commit.sha)
}
if (changed.some((p) => p.endsWith(".go") && !isTest(p)) && !changed.some(isTest)) warn("tests-with-source")
if (!changed.includes("CHANGELOG.md")) warn("changelog")

schedule(async () => {
  let size = 0
  for (const path of [...changed, ...danger.git.deleted_files]) {
    const diff = await danger.git.structuredDiffForFile(path)
    for (const change of (diff?.chunks ?? []).flatMap((chunk) => chunk.changes)) {
      if (change.type !== "normal") size++
      if (change.type === "add" && change.content.includes("TODO")) warn(`no-todo ${path}:${change.ln}`)
    }
  }
  if (size > 200) warn("size")
})
