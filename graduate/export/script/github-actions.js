// The job.

main(() => {
  const { pull_request: pull, merge_group: group } = JSON.parse(require("fs").readFileSync(process.env.GITHUB_EVENT_PATH, "utf8"));
  if (!pull && !group) throw new Error("the event is neither a pull request nor a merge group");
  // The checkout is a merge that the author never wrote, so the commits come from the event.
  const outcomes = check(group ? readRequest(group.base_sha, group.head_sha, {}) : readRequest(pull.base.sha, pull.head.sha, {
    title: pull.title,
    draft: pull.draft,
    description: pull.body ?? "",
    labels: (pull.labels ?? []).map(({ name }) => name),
    author: pull.user?.login,
    source_branch: pull.head.ref,
    target_branch: pull.base.ref,
  }));
  const escape = (text) => inert(text).replaceAll("%", "%25");
  for (const { convention: { id, level, summary }, findings } of outcomes) {
    for (const { path, line = 1 } of findings) {
      const where = path === undefined ? "" : ",file=" + escape(path).replace(/[:,]/g, encodeURIComponent) + ",line=" + line;
      console.log("::" + level.replace("note", "notice") + " title=" + id + where + "::" + escape(summary));
    }
  }
  return report(outcomes);
});
