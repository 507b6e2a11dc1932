// What is left out of a check.

// covers takes globs from the repository's root. One that names a folder also covers what is in it.
function covers(patterns, path) {
  return patterns.map((pattern) => trimPrefix(trimPrefix(pattern, "./"), "/"))
    .some((pattern) => glob(path, pattern) || (!pattern.endsWith("*") && glob(path, trimSuffix(pattern, "/") + "/**/*")));
}

const vendored = (path) => /(?:^|\/)(?:vendor|node_modules)\//.test(path);

// generated looks for Go's marker, in any comment syntax, above the first line that is not a comment.
function generated(file) {
  let bytes;
  try {
    bytes = file.bytes();
  } catch {
    return false; // Each rule that needs the content reports the error.
  }
  if (!bytes.subarray(0, 64 << 10).includes(" DO NOT EDIT.")) return false;
  let inBlock = false;
  for (const line of trimPrefix(decode(bytes), "\ufeff").split(/\r*\n/)) {
    if (/^(?:\/\/|#|--|;|\/\*|<!--) Code generated .* DO NOT EDIT\.(?: ?\*\/| ?-->)?\r*$/s.test(line)) return true;
    if (inBlock || trim(line).startsWith("/*")) inBlock = !line.includes("*/");
    else if (!/^[\t\f\r ]*(?:\/\/|#|--|;|<!--|$)/.test(line)) return false;
  }
  return false;
}

// readIgnores lists a file's `lore:ignore ID reason` comments, each with its line and the line that it speaks of.
function readIgnores(file) {
  if (file.status === "deleted" || !file.bytes().includes("lore:ignore") || file.binary()) return [];
  const comment = /(?:\/\/+!?|\/\*+|#+|--+|;+|%+|<!--|\{[#-]|\(\*|<%#|^[\t\f\r ]*(?:\*|'|"|!|\.\.|::|@?[Rr][Ee][Mm]|[Dd][Nn][Ll]))[\t\f\r ]*lore:ignore[ \t]+([a-z0-9][a-z0-9._-]*(?:,[a-z0-9][a-z0-9._-]*)*)(.*)/sd;
  const hasWord = (text) => /[\p{L}\p{N}]/u.test(text);
  // In Go, a string that quotes an ignore is not one.
  const tokens = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?/g;
  const goComments = file.path.endsWith(".go") && [...file.content.matchAll(tokens)].filter(([token]) => token[0] === "/");
  const inComment = (at) => !goComments || goComments.some(({ 0: token, index }) => index <= at && at < index + token.length);
  const ignores = [];
  let above = [];
  let offset = 0;
  for (const [i, text] of file.content.split("\n").entries()) {
    for (const earlier of above) earlier.target = i + 1;
    const found = text.includes("lore:ignore") && comment.exec(text);
    const real = found && inComment(offset + found.indices[1][0]);
    const before = real ? text.slice(0, found.index) : "";
    const alone = real && !hasWord(before) && !/[)\]}]/.test(before);
    offset += text.length + 1;
    if (!alone) above = [];
    if (!real || !hasWord(found[2].split(/\*\/|-->|#\}|-\}|\*\)|%>|#>/)[0])) continue;
    ignores.push({ ids: found[1].split(","), line: i + 1, target: i + 1 });
    if (alone && above.length < 100) above.push(ignores.at(-1));
  }
  return ignores;
}

// ignored reports whether a comment covers a line or, with no line, stands anywhere in the file.
function ignored(convention, file, line) {
  if (convention.allowIgnore === false) return false;
  file.ignores ??= readIgnores(file);
  return file.ignores.some((ignore) => ignore.ids.includes(convention.id) && [undefined, ignore.line, ignore.target].includes(line));
}
