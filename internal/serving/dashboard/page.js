"use strict";
const byId = (id) => document.getElementById(id);
const entries = [...document.querySelectorAll("#conventions details")];
// Headings and labels stand in every entry, so the filter leaves them out.
const searched = ".name, .tag, .more > p:not(.quiet), h3 + p:not(.quiet), pre, figure, dd";
const textOf = (entry) => [entry.dataset.reviewers, ...[...entry.querySelectorAll(searched)].map((part) => part.textContent)];
const texts = new Map(entries.map((entry) => [entry, textOf(entry).join(" ").toLowerCase()]));
const controls = ["words", "status", "tier"].map(byId);

// A long list starts folded, so that it does not bury the sections under it.
let limit = entries.length > 15 ? 10 : Infinity;

function filter() {
  const [words, status, tier] = controls.map((control) => control.value.toLowerCase());
  let shown = 0;
  for (const entry of entries) {
    const text = texts.get(entry);
    entry.hidden = !(
      (shown < limit || Boolean(words + status + tier)) &&
      entry.dataset.status.includes(status) &&
      entry.dataset.tier.includes(tier) &&
      words.split(/\s+/).every((word) => text.includes(word))
    );
    if (!entry.hidden) shown++;
  }
  byId("shown").textContent = shown === entries.length ? shown : `${shown} of ${entries.length} shown`;
  byId("all").hidden = shown === entries.length;
  byId("nothing").hidden = shown > 0;
}

function showAll() {
  limit = Infinity;
  for (const control of controls) control.value = "";
  filter();
}

// A link to a convention opens it, even where the filter hid it.
function reveal(hash) {
  const entry = entries.find((entry) => "#" + entry.id === hash);
  if (!entry) return;
  if (entry.hidden) showAll();
  entry.open = true;
  entry.scrollIntoView();
}

if (entries.length > 0) {
  byId("filter").hidden = false;
  byId("filter").addEventListener("input", filter);
  byId("all").addEventListener("click", showAll);
  addEventListener("click", (event) => reveal(event.target.closest("a.id")?.hash));
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("pageshow", filter);
  filter();
  reveal(location.hash);
}
