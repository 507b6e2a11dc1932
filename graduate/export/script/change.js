// The change, as git has it.

function git(args, input) {
  const settings = ["-c", "core.fsmonitor=", "-c", "log.showSignature=false", "-c", "i18n.logOutputEncoding=UTF-8"];
  const run = require("child_process").spawnSync("git", ["--no-replace-objects", ...settings, ...args], { input, maxBuffer: 2 ** 31 });
  if (run.status !== 0) throw new Error("git " + args[0] + ": " + (run.error ? run.error.message : run.stderr.toString().trim() || "no answer"));
  return run.stdout;
}

const gitLines = (args, input) => git(args, input).toString().split("\n").filter(Boolean);
const gitFields = (args) => decode(git(args)).split("\0").slice(0, -1);

function lazy(make) {
  let value;
  return () => (value ??= make());
}

// readChange returns what turns base into head; a null base is the empty tree.
// revisions selects the commits, and request has the title and the like, where there are any.
function readChange(base, head, revisions, request) {
  const commits = lazy(() => readCommits(revisions));
  const tree = lazy(() => gitFields(["ls-tree", "--full-tree", "-r", "-t", "-z", "--name-only", head]));
  const found = new Map();
  const change = Object.create(request);
  if (request.title !== undefined) {
    const [prefix] = /^(?:[\t\n\f\r ]*(?:(?:draft|wip)[\t\n\f\r ]*:|\[(?:draft|wip)\]:?|\((?:draft|wip)\):?|(?:draft|wip) - ))*/i.exec(request.title);
    change.title = trim(request.title.slice(prefix.length));
    change.draft = request.draft === true || prefix !== "";
  }
  change.touched = lazy(() => readFiles(base ?? gitLines(["hash-object", "-t", "tree", "--stdin"], "")[0], head));
  change.exists = (pattern) => {
    if (!found.has(pattern)) found.set(pattern, tree().some((path) => glob(path, pattern) || glob(path + "/", pattern) && pattern.endsWith("/")));
    return found.get(pattern);
  };
  return Object.defineProperties(change, {
    commits: { get: () => (commits().length > 0 ? commits() : undefined) },
    year: { get: () => request.year ?? commits().at(-1)?.year },
  });
}

function readCommits(revisions) {
  const fields = gitFields(["log", "-z", "--reverse", "--no-notes", "--no-mailmap", "--format=%H%x00%P%x00%an%x00%aI%x00%B", ...revisions, "--"]);
  const commits = [];
  for (let i = 0; i < fields.length; i += 5) {
    const [sha, parents, author, date, message] = fields.slice(i, i + 5);
    const [subject, ...rest] = message.replaceAll("\r\n", "\n").replace(/^\n+/, "").split("\n");
    const body = trim(rest.join("\n"), "\n");
    let kind = "normal";
    if (parents.includes(" ")) kind = "merge";
    else if (/^(?:fixup|squash|amend)! /.test(subject)) kind = "fixup";
    else if (/^(?:Revert|Reapply) ".*"(?: \([#!]\d+\))?$/s.test(subject)) kind = "revert";
    else if (/(?:^|\n)This reverts (?:commit [0-9a-f]{7}|merge request !\d)/.test(body)) kind = "revert";
    const gap = rest[0]?.trim() ? "\n" : "\n\n";
    commits.push({ sha, subject, body, message: body ? subject + gap + body : subject, author, kind, year: Number(date.slice(0, 4)) });
  }
  return commits;
}

function readFiles(base, head) {
  const fields = gitFields(["diff-tree", "-r", "--raw", "-z", "--no-abbrev", "--find-renames", "-l10000", base, head, "--"]);
  const files = [];
  const blobs = lazy(() => readBlobs(files.filter((file) => !file.special && !vendored(file.path) && !covers(excluded, file.path)).map((file) => file.id)));
  for (let i = 0; i < fields.length; ) {
    const [oldMode, mode, oldID, id, [letter]] = fields[i++].slice(1).split(" ");
    const from = fields[i++];
    const status = { A: "added", D: "deleted", R: "renamed" }[letter] ?? "modified";
    const file = { path: letter === "R" ? fields[i++] : from, old_path: letter === "A" ? "" : from, status };
    // A symbolic link or a submodule has no text.
    file.special = !(letter === "D" ? oldMode : mode).startsWith("100");
    file.id = letter === "D" ? oldID : id;
    files.push(withText(file, oldMode.startsWith("100") && letter !== "D" ? oldID : null, blobs));
  }
  return files.sort((a, b) => compare(a.path, b.path));
}

// readBlobs leaves out those over 16 MiB.
function readBlobs(ids) {
  const input = (list) => list.map((id) => id + "\n").join("");
  const small = gitLines(["cat-file", "--batch-check"], input(ids)).map((line) => line.split(" ")).filter(([, , size]) => size <= 16 << 20);
  const out = git(["cat-file", "--batch"], input(small.map(([id]) => id)));
  let end = -1;
  return new Map(small.map(([id, , size]) => {
    const start = out.indexOf("\n", end + 1) + 1;
    end = start + Number(size);
    return [id, out.subarray(start, end)];
  }));
}

// withText adds what is read on demand: bytes (for a deleted file, the old ones), content, hunks and counts.
function withText(file, oldID, blobs) {
  file.bytes = lazy(() => {
    const bytes = file.special ? Buffer.alloc(0) : blobs().get(file.id) ?? readBlobs([file.id]).get(file.id);
    if (!bytes) throw new Error(file.path + " is missing or larger than 16 MiB; add it to exclude if it need not be checked");
    return bytes;
  });
  file.binary = () => file.bytes().subarray(0, 8000).includes(0);
  file.sameContent = oldID === file.id;
  const content = lazy(() => (file.status === "deleted" ? "" : decode(file.bytes())));
  const linesOf = (bytes) => decode(bytes).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const lines = () => (file.binary() ? [] : linesOf(file.bytes()));
  const pick = (all, start, count) => range(start, start + count - 1).map((number) => {
    const bare = trimSuffix(trimSuffix(all[number - 1], "\n"), "\r");
    return { number, text: trimPrefix(bare, "\ufeff"), end: all[number - 1].slice(bare.length) };
  });
  file.hunks = lazy(() => {
    if (file.special || oldID === file.id) return [];
    if (file.status === "deleted") return [{ removed: lines().length, start: 1, added: 0 }];
    if (oldID === null) return [{ removed: 0, start: 1, added: lines().length }];
    const flags = ["--no-ext-diff", "--no-textconv", "--no-color", "--diff-algorithm=myers", "--indent-heuristic", "--inter-hunk-context=0", "--unified=0"];
    const patch = file.binary() ? "" : git(["diff", ...flags, oldID, file.id]).toString("latin1");
    if (/\nBinary files .* differ\n$/.test(patch)) return [{ removed: 0, start: 1, added: lines().length }];
    return [...patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)]
      .map(([, from, removed = 1, start, added = 1]) => ({ from: Number(from), removed: Number(removed), start: Number(start), added: Number(added) }));
  });
  file.written = lazy(() => {
    const all = lines();
    return file.hunks().flatMap(({ start, added }) => pick(all, start, added));
  });
  file.unwritten = lazy(() => {
    const old = oldID === null ? undefined : readBlobs([oldID]).get(oldID);
    const all = old ? linesOf(old) : [];
    return old ? file.hunks().flatMap(({ from, removed }) => pick(all, from, removed)) : [];
  });
  return Object.defineProperties(file, {
    content: { get: content },
    added: { get: () => sum(file.hunks(), (hunk) => hunk.added) },
    removed: { get: () => sum(file.hunks(), (hunk) => hunk.removed) },
  });
}

// mergeBase fetches what a shallow clone lacks.
function mergeBase(base, head) {
  const find = () => gitLines(["merge-base", "--end-of-options", base, head])[0];
  const shallow = () => gitLines(["rev-parse", "--is-shallow-repository"])[0] === "true";
  try {
    if (!shallow()) return find();
  } catch {
    // One of the two has not been fetched.
  }
  try {
    git(["fetch", "--quiet", "--no-tags", ...(shallow() ? ["--unshallow"] : []), "origin", ...[base, head].filter((id) => /^[0-9a-f]{40,64}$/.test(id))]);
    return find();
  } catch (error) {
    throw new Error("no merge base of " + base + " and " + head + "; check out the whole history (" + error.message + ")");
  }
}

function readRequest(base, head, request) {
  const start = mergeBase(base, head);
  return readChange(start, head, [head, "^" + start], request);
}
