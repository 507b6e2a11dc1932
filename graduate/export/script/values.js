// Lists and numbers, as the expr language has them. null is its nil.

function len(value) {
  if (typeof value !== "string") return value instanceof Map ? value.size : value.length;
  return /[\ud800-\udbff]/.test(value) ? [...value].length : value.length;
}

function at(list, index) {
  if (index < -list.length || index >= list.length) throw new Error("index " + index + " is out of range");
  return list.at(index);
}

function slice(value, from, to) {
  return typeof value === "string" ? decode(encode(value).subarray(from, to)) : value.slice(from, to);
}

function equal(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, i) => equal(item, b[i]));
}

function compare(a, b) {
  if (typeof a !== typeof b || typeof a === "object") throw new Error("cannot order " + a + " and " + b);
  return typeof a === "string" ? Buffer.compare(encode(a), encode(b)) : a - b;
}

function int(value) {
  if (typeof value === "string" ? !/^[+-]?\d+$/.test(value) : !Number.isFinite(value)) throw new Error("not a number: " + value);
  return Math.trunc(Number(value));
}

function remainder(a, b) {
  if (b === 0) throw new Error("integer divide by zero");
  return a % b;
}

const isIn = (item, list) => list !== null && (list instanceof Map ? list.has(item) : list.some((other) => equal(item, other)));
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const all = (list, test) => list.every(test);
const any = (list, test) => list.some(test);
const none = (list, test) => !list.some(test);
const one = (list, test) => count(list, test) === 1;
const count = (list, test = (item) => item) => list.filter(test).length;
const sum = (list, value = (item) => item) => list.map(value).reduce((a, b) => a + b, 0);
const filter = (list, test) => list.filter(test);
const map = (list, value) => list.map(value);
const find = (list, test) => list.find(test) ?? null;
const findLast = (list, test) => list.findLast(test) ?? null;
const first = (list) => list.at(0) ?? null;
const last = (list) => list.at(-1) ?? null;
const get = (list, index) => list?.at(index) ?? null;
const join = (list, separator = "") => list.join(separator);
const concat = (...lists) => lists.flat();
const reverse = (list) => [...list].reverse();
const uniq = (list) => list.filter((item, i) => list.findIndex((other) => equal(item, other)) === i);
const max = (...numbers) => numbers.flat(Infinity).reduce((a, b) => (a === null || b > a ? b : a), null);
const min = (...numbers) => numbers.flat(Infinity).reduce((a, b) => (a === null || b < a ? b : a), null);
const round = (number) => Math.sign(number) * Math.round(Math.abs(number));
const { abs, ceil, floor } = Math;
