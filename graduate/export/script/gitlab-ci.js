// The job.

main(() => {
  const request = (name) => process.env["CI_MERGE_REQUEST_" + name] ?? "";
  const { CI_COMMIT_SHA: commit, CI_COMMIT_BEFORE_SHA: before = "", CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH: trunk } = process.env;
  if (request("IID") === "") {
    const base = branch !== trunk ? "refs/remotes/origin/" + trunk : /[^0]/.test(before) ? before : commit + "~";
    return report(check(readRequest(base, commit, { source_branch: branch })));
  }
  const base = request("DIFF_BASE_SHA") || "refs/remotes/origin/" + request("TARGET_BRANCH_NAME");
  // In a merged results pipeline, the checkout is a merge that the author never wrote.
  return report(check(readRequest(base, request("SOURCE_BRANCH_SHA") || commit, {
    title: request("TITLE"),
    draft: request("DRAFT") === "true",
    labels: request("LABELS").split(",").filter(Boolean),
    source_branch: request("SOURCE_BRANCH_NAME"),
    target_branch: request("TARGET_BRANCH_NAME"),
    get description() {
      if (request("DESCRIPTION_IS_TRUNCATED") === "true") throw new Error("GitLab gives a job only the first 2,700 characters of the description");
      return request("DESCRIPTION");
    },
  })));
});
