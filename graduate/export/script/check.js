// The check itself.

// check returns what each convention came to: its findings, why it does not apply, and what kept it from being checked.
function check(change) {
  const run = () => conventions.map((convention) => {
    const outcome = { convention, findings: [], errors: [] };
    const attempt = (step) => {
      try {
        step();
      } catch (error) {
        outcome.errors.push(error.message);
      }
    };
    attempt(() => checkOne(convention, change, outcome, attempt));
    return outcome;
  });
  // JavaScript's regular expressions backtrack, so a line can be made to take for ever.
  return require("vm").runInNewContext("run()", { run }, { timeout: 300_000 });
}

function checkOne(convention, change, outcome, attempt) {
  const { each, reads = [], paths = [], exclude = [], include = [] } = convention;
  const lacking = ["title", "draft", "description", "labels", "author", "source_branch", "target_branch", "year", "commits"]
    .find((fact) => reads.includes(fact) && change[fact] === undefined);
  if (lacking) return (outcome.skipped = "the change has no " + lacking.replace("_", " ").replace("draft", "title") + " yet");

  const files = lazy(() => change.touched().filter((file) => !covers(excluded, file.path) &&
    (include.includes("vendored") || !vendored(file.path)) && (include.includes("generated") || !(file.generated ??= generated(file)))));
  const covered = (path) => (paths.length === 0 || covers(paths, path)) && !covers(exclude, path);
  const movedAway = (file) => each !== "file" && each !== "line" && file.status === "renamed" && covered(file.old_path);
  const subjects = lazy(() => files().filter((file) => (covered(file.path) || movedAway(file)) &&
    (each !== "line" || (file.status !== "deleted" && !file.special)) &&
    (each !== "file" || file.status !== "deleted" || reads.includes("file.status"))));
  if ((each === "file" || each === "line" || paths.length + exclude.length > 0) && subjects().length === 0) {
    return (outcome.skipped = "no file that it applies to has changed");
  }

  const facts = Object.create(change, { files: { get: files } });
  const violated = (subject) => {
    Object.assign(facts, subject);
    return (!convention.when || truth(convention.when(facts))) && truth((convention.forbid ?? convention.require)(facts)) === Boolean(convention.forbid);
  };
  const checkFile = (file) => {
    if (reads.includes("file.content") && (file.special || (file.status !== "deleted" && utf16(file.bytes())))) return;
    if (!violated({ file })) return;
    // Moving a file does not make its content, or what was wrong with its name, the author's.
    const onName = reads.includes("file.path") && !reads.includes("files") && covered(file.old_path);
    const moved = (reads.includes("file.content") || onName) && !reads.includes("file.status") && !reads.includes("file.old_path") &&
      ["renamed", "modified"].includes(file.status) && file.sameContent;
    if (moved && violated({ file: Object.create(file, { path: { value: file.old_path } }) })) return;
    if (!ignored(convention, file)) outcome.findings.push({ path: file.path });
  };
  const checkLines = (file) => {
    // A line that was only moved or indented, and broke the rule before, is not the author's. Each old line is tried once.
    const gist = (line) => trim(line.text, " \t") + (reads.includes("file.content") ? line.end : "");
    const removed = lazy(() => {
      const byGist = new Map(file.unwritten().map((line) => [gist(line), []]));
      for (const line of [...file.unwritten()].reverse()) byGist.get(gist(line)).push(line);
      return byGist;
    });
    const excused = (line) => {
      for (const old = removed().get(gist(line)) ?? []; old.length > 0; ) if (violated({ file, line: old.pop() })) return true;
      return false;
    };
    for (const line of file.written()) {
      if (violated({ file, line }) && !excused(line) && !ignored(convention, file, line.number)) outcome.findings.push({ path: file.path, line: line.number });
    }
  };
  if (each === "change" && violated({})) outcome.findings.push({});
  for (const commit of each === "commit" ? change.commits : []) {
    attempt(() => violated({ commit }) && outcome.findings.push({ commit: commit.sha, subject: commit.subject }));
  }
  for (const file of each === "file" || each === "line" ? subjects() : []) attempt(() => (each === "file" ? checkFile : checkLines)(file));
}

function utf16(bytes) {
  return ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
}

function truth(value) {
  if (typeof value !== "boolean") throw new Error("the expression gave neither true nor false");
  return value;
}

// exitCode is 1 if a convention that blocks is violated, and otherwise 3 if one could not be checked.
function exitCode(outcomes) {
  const blocking = outcomes.filter(({ convention }) => convention.level === "error");
  return blocking.some(({ findings }) => findings.length > 0) ? 1 : blocking.some(({ errors }) => errors.length > 0) ? 3 : 0;
}

// inert keeps a path or a subject from acting on a terminal or a CI runner.
const inert = (text) => text.replace(/[\p{C}\u2028\u2029]/gu, "\ufffd").replaceAll("##[", "## [").replace(/:(?=:)/g, ": ");

function place(finding) {
  if (finding.commit) return "commit " + finding.commit.slice(0, 10) + " (" + finding.subject + ")";
  return finding.path === undefined ? "change" : finding.path + (finding.line ? ":" + finding.line : "");
}

// list prints the outcomes, and returns the exit code.
function list(outcomes, print) {
  for (const { convention: { id, level, summary, why, advice, links = [] }, findings, errors, skipped } of outcomes) {
    const lines = findings.map((finding) => place(finding) + ": " + level + ": " + summary + " [" + id + "]");
    if (findings.length > 0) lines.push(advice && "  fix: " + advice, why && "  why: " + why, ...links.map((link) => "  from: " + link));
    lines.push(...errors.map((error) => id + " could not be checked: " + error), skipped && id + " does not apply: " + skipped);
    for (const line of lines.filter(Boolean)) print(inert(line));
  }
  return exitCode(outcomes);
}

// report is list with a last line that counts.
function report(outcomes) {
  const code = list(outcomes, console.log);
  const kept = count(outcomes, ({ findings, errors, skipped }) => findings.length + errors.length === 0 && !skipped);
  console.log(kept + " of " + outcomes.length + " conventions checked and kept");
  return code;
}

// main runs a script's work, and fails when the change cannot be had.
function main(work) {
  try {
    process.exitCode = work();
  } catch (error) {
    console.log(inert("the conventions could not be checked: " + error.message));
    process.exitCode = 3;
  }
}
