// Danger.

// The module is one function. Its second argument can replace what Danger knows: base, head, title and so on.
module.exports = function ({ danger, fail, warn, message }, given = {}) {
  const { base, head, ...request } = { base: danger.git.base, head: danger.git.head, ...mergeRequest(danger), ...given };
  const say = { error: fail, warning: warn, note: message };
  let outcomes;
  try {
    outcomes = check(readRequest(base, head, request));
  } catch (error) {
    return fail(markdown("The conventions could not be checked: " + error.message));
  }
  for (const { convention: { id, level, summary, why, advice, links = [] }, findings, errors, skipped } of outcomes) {
    const sources = links.map((link) => "<" + link.replace(/[<>\s]/g, encodeURIComponent) + ">");
    for (const finding of findings) {
      const text = [markdown(place(finding) + ": " + summary), "`" + id + "`", markdown([advice, why].filter(Boolean).join(" ")), ...sources];
      say[level](text.filter(Boolean).join(" "), ...(finding.line ? [finding.path, finding.line] : []));
    }
    for (const error of errors) say[level]("`" + id + "` could not be checked: " + markdown(error));
    if (skipped) console.log(id + " does not apply: " + skipped);
  }
};

// mergeRequest has nothing to give under `danger local`.
function mergeRequest({ github, gitlab }) {
  if (github?.pr) {
    const { title, draft, body, labels = [], user, head, base } = github.pr;
    return { title, draft, description: body ?? "", labels: labels.map(({ name }) => name), author: user?.login, source_branch: head.ref, target_branch: base.ref };
  }
  if (gitlab?.mr) {
    const { title, draft, description, labels = [], author, source_branch, target_branch } = gitlab.mr;
    return { title, draft, description: description ?? "", labels: labels.map((label) => label.name ?? label), author: author?.username, source_branch, target_branch };
  }
  return {};
}

// markdown keeps text from becoming markup, a mention or a quick action in Danger's comment.
const markdown = (text) => inert(text).replace(/[\\`*_[\]<>|~&]|^[/#]/g, "\\$&").replaceAll("@", "@\u200b");
