// Text, as Go has it: lengths count code points, and positions count bytes.

// decode keeps each byte that is not UTF-8 as a lone surrogate, so that no two texts become equal.
function decode(bytes) {
  const text = bytes.toString("utf8");
  if (!text.includes("\ufffd")) return text;
  const wide = /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3][\x80-\xbf])[\x80-\xbf]{2}|[\x80-\xff]/g;
  return bytes.toString("latin1").replace(wide, (unit) =>
    unit.length > 1 ? Buffer.from(unit, "latin1").toString("utf8") : String.fromCharCode(0xdc00 + unit.charCodeAt(0)));
}

function encode(text) {
  const parts = text.split(/([\u{dc80}-\u{dcff}])/u);
  return Buffer.concat(parts.map((part, i) => Buffer.from(i % 2 ? [part.charCodeAt(0) - 0xdc00] : part)));
}

function trim(text, cutset = "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000") {
  const cut = new Set(cutset);
  const runes = [...text];
  return runes.slice(Math.max(runes.findIndex((r) => !cut.has(r)), 0), runes.findLastIndex((r) => !cut.has(r)) + 1).join("");
}

// Go changes case one code point at a time, and never makes two of one.
function upper(text) {
  return text.replace(/[^]/gu, (r) => {
    if (/[\u1f80-\u1f87\u1f90-\u1f97\u1fa0-\u1fa7]/.test(r)) return String.fromCharCode(r.charCodeAt(0) + 8);
    if (/[\u1fb3\u1fc3\u1ff3]/.test(r)) return String.fromCharCode(r.charCodeAt(0) + 9);
    return len(r.toUpperCase()) === 1 ? r.toUpperCase() : r;
  }).replace(/[\u{dc80}-\u{dcff}]/gu, "\ufffd");
}

function lower(text) {
  return text.replace(/[^]/gu, (r) => [...r.toLowerCase()][0]).replace(/[\u{dc80}-\u{dcff}]/gu, "\ufffd");
}

function split(text, separator, most = -1) {
  const parts = separator === "" ? [...text] : text.split(separator);
  if (most < 0 || most >= parts.length) return parts;
  return most === 0 ? [] : [...parts.slice(0, most - 1), parts.slice(most - 1).join(separator)];
}

function replace(text, old, replacement, most = -1) {
  const parts = old === "" ? ["", ...text, ""] : text.split(old);
  return parts.reduce((out, part, i) => out + (most < 0 || i <= most ? replacement : old) + part);
}

const contains = (text, part) => text !== null && part !== null && text.includes(part);
const startsWith = (text, part) => text !== null && part !== null && text.startsWith(part);
const endsWith = (text, part) => text !== null && part !== null && text.endsWith(part);
const matches = (text, regexp) => text !== null && regexp.test(text);
const trimPrefix = (text, part = " ") => (text.startsWith(part) ? text.slice(part.length) : text);
const trimSuffix = (text, part = " ") => (text.endsWith(part) ? text.slice(0, text.length - part.length) : text);
const indexOf = (text, part) => encode(text).indexOf(encode(part));
const lastIndexOf = (text, part) => encode(text).lastIndexOf(encode(part));

// glob matches a whole path: * and ? stay within a folder, and ** crosses folders.
const globs = new Map();
function glob(path, pattern) {
  if (!globs.has(pattern)) globs.set(pattern, new RegExp("^(?:" + alternatives(pattern).map(globSource).join("|") + ")$", "u"));
  return globs.get(pattern).test(path);
}

// alternatives expands the innermost {a,b} until none is left.
function alternatives(pattern) {
  let commas = null;
  for (const { 0: token, index } of pattern.matchAll(/\\[^]|\[(?:\\[^]|[^\]\\])+\]|[{,}]/g)) {
    if (token === "{") commas = [index];
    else if (token === "," && commas) commas.push(index);
    else if (token === "}" && commas) {
      const choices = commas.map((start, i) => pattern.slice(start + 1, commas[i + 1] ?? index));
      return [...new Set(choices.flatMap((choice) => alternatives(pattern.slice(0, commas[0]) + choice + pattern.slice(index + 1))))];
    }
  }
  return [pattern];
}

function globSource(pattern) {
  const literal = (r) => "\\u{" + r.codePointAt(0).toString(16) + "}";
  const plain = (unit) => literal(unit.replace(/^\\(?=[^])/, ""));
  const tokens = /(?<=^|\/)\*\*\/|^\*\*$|(?<=\*\*\/)\*\*$|\/\*\*$|\*+|\[[!^]?\]?(?:\\[^]|[^\]\\])*\]|\\?[^]/gu;
  return pattern.replace(tokens, (token, at) => {
    if (token === "**/") return "(?:[^]*/)?";
    if (token === "/**") return "(?:/[^]*)?";
    if (token === "**" && at + 2 === pattern.length && (at === 0 || pattern[at - 1] === "/")) return "[^]*";
    if (token[0] === "*") return "[^/]*";
    if (token === "?") return "[^/]";
    if (token[0] !== "[") return plain(token);
    const [, not, members] = /^\[([!^]?)([^]*)\]$/u.exec(token);
    const ranges = members.replace(/(\\?[^])(?:-(\\?[^]))?/gu, (_, from, to) => plain(from) + (to ? "-" + plain(to) : ""));
    return "[" + (not ? "^" : "") + ranges + "]";
  });
}
