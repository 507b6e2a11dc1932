//go:build cgo

// Parses a text and lists its nodes in one call. Through the Go binding each
// node costs several calls into C, which together take as long as the parsing.
#include "parse.h"

typedef struct { const char *text; uint32_t length; } source;

static const char *read_source(void *payload, uint32_t offset, TSPoint position, uint32_t *length) {
  const source *s = payload;
  *length = offset < s->length ? s->length - offset : 0;
  return offset < s->length ? s->text + offset : "";
}

// The parser reports after every 100 operations. Counting the reports, and not
// the time, gives the same answer on every machine. Recovery from an error is slow, and counts for more.
static bool spend(TSParseState *state) {
  int64_t *allowance = state->payload;
  *allowance -= state->has_error ? 5 : 1;
  return *allowance < 0;
}

static lore_tree flatten(TSNode root, uint32_t max_depth) {
  uint32_t capacity = ts_node_descendant_count(root) + 1, parent = 0, depth = 0;
  lore_tree out = {malloc(capacity * sizeof(lore_record)), 0};
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  while (out.records != NULL) {
    if (depth > max_depth || out.count == capacity) {
      free(out.records);
      out.records = NULL;
      break;
    }
    TSNode node = ts_tree_cursor_current_node(&cursor);
    uint32_t index = out.count++;
    out.records[index] = (lore_record){
        .start = ts_node_start_byte(node), .end = ts_node_end_byte(node), .parent = parent, .after = out.count,
        .symbol = ts_node_symbol(node), .field = ts_tree_cursor_current_field_id(&cursor),
        .missing = ts_node_is_missing(node), .damaged = ts_node_has_error(node)};
    if (depth > 0) out.records[parent].children++;
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      parent = index;
      depth++;
      continue;
    }
    while (depth > 0 && !ts_tree_cursor_goto_next_sibling(&cursor)) {
      ts_tree_cursor_goto_parent(&cursor);
      out.records[parent].after = out.count;
      parent = out.records[parent].parent;
      depth--;
    }
    if (depth == 0) break;
  }
  ts_tree_cursor_delete(&cursor);
  return out;
}

lore_tree lore_parse(const TSLanguage *language, const char *text, uint32_t length, uint32_t max_depth) {
  source s = {text, length};
  int64_t allowance = 1000 + length / 10;
  lore_tree out = {NULL, 0};
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  TSTree *tree = ts_parser_parse_with_options(parser, NULL, (TSInput){&s, read_source, 0, NULL}, (TSParseOptions){&allowance, spend});
  if (tree != NULL) {
    out = flatten(ts_tree_root_node(tree), max_depth);
    ts_tree_delete(tree);
  }
  ts_parser_delete(parser);
  return out;
}
