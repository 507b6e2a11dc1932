"use strict";
const byId = (id) => document.getElementById(id);
const entries = [...document.querySelectorAll("#conventions details")];
const controls = ["words", "status", "tier"].map(byId);

function filter() {
  const [words, status, tier] = controls.map((control) => control.value.toLowerCase());
  let shown = 0;
  for (const entry of entries) {
    const text = (entry.textContent + " " + entry.dataset.reviewers).toLowerCase();
    entry.hidden = !(
      entry.dataset.status.includes(status) &&
      entry.dataset.tier.includes(tier) &&
      words.split(/\s+/).every((word) => text.includes(word))
    );
    if (!entry.hidden) shown++;
  }
  byId("shown").textContent = shown === entries.length ? shown : `${shown} of ${entries.length}`;
  byId("nothing").hidden = shown > 0;
}

// A link to a convention opens it, even where the filter hid it.
function reveal(hash) {
  const entry = entries.find((entry) => "#" + entry.id === hash);
  if (!entry) return;
  if (entry.hidden) {
    for (const control of controls) control.value = "";
    filter();
  }
  entry.open = true;
  entry.scrollIntoView();
}

if (entries.length > 0) {
  byId("filter").hidden = false;
  byId("filter").addEventListener("input", filter);
  addEventListener("click", (event) => reveal(event.target.closest("a.id")?.hash));
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("pageshow", filter);
  reveal(location.hash);
}
