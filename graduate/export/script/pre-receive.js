// The hook.

// checkPush looks at the commits that no branch has yet, and at what they add to the commits that they start from.
function checkPush(head) {
  const revisions = [head, "--not", "--branches"];
  const commits = gitLines(["rev-list", "--boundary", ...revisions]);
  if (commits.length === 0) return [];
  const starts = commits.filter((id) => id[0] === "-").map((id) => id.slice(1));
  const bases = starts.length > 1 ? gitLines(["merge-base", "--independent", ...starts]) : [starts[0] ?? null];
  // After a merge there are several starts, and only what is new against each of them is this push's.
  return bases.map((base) => check(readChange(base, head, revisions, {}))).reduce((outcomes, others) => outcomes.map((outcome, i) => {
    const shared = new Set(others[i].findings.map(place));
    return { ...outcome, findings: outcome.findings.filter((finding) => shared.has(place(finding))), errors: uniq([...outcome.errors, ...others[i].errors]) };
  }));
}

main(() => {
  // GitLab's pages show only the lines with this prefix.
  const prefix = process.env.GL_PROTOCOL === "web" ? "GL-HOOK-ERR: " : "";
  let code = 0;
  for (const update of require("fs").readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    const [, head, ref] = update.split(" ");
    if (!ref.startsWith("refs/heads/") || /^0+$/.test(head)) continue;
    const outcomes = checkPush(head).filter(({ findings, errors }) => findings.length + errors.length > 0);
    if (outcomes.length > 0) console.log(prefix + inert(ref) + ":");
    code = list(outcomes, (line) => console.log(prefix + line)) || code;
  }
  return code;
});
