package probe

import (
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

const component = `<template>
  <ul>
    <li
      v-for="row in rows"
      :key="row.id"
      class="row"
    />
  </ul>
</template>
<script>
export function load() {
  // var rows = 1;
  open();
  close()
}
</script>
<style lang="scss">
.row {
  display: flex;
  // margin: 0;
}
</style>
`

func TestLinesOfAVueFileAreReadInTheLanguageOfTheirBlock(t *testing.T) {
	var conventions []rules.Convention
	for _, id := range []string{"js-no-var", "js-semicolons", "no-commented-out-markup", "vue-for-key"} {
		c, _ := catalog.Get(id)
		conventions = append(conventions, c)
	}
	repo := gittest.New(t)
	commit, lines := repo.Commit("Add a list", map[string]string{"List.vue": component}), strings.Split(component, "\n")
	clone := repo.Open()
	for _, test := range []struct {
		line  int
		clone *git.Repo
		want  []string
	}{
		{4, clone, nil},
		{6, clone, nil},
		{6, nil, nil},
		{12, clone, nil},
		{12, nil, nil},
		{14, clone, []string{"js-semicolons"}},
		{14, nil, []string{"js-semicolons"}},
		{20, clone, []string{"no-commented-out-markup"}},
		{20, nil, []string{"no-commented-out-markup"}},
	} {
		r := &review.Comment{Place: review.OnCode, Path: "List.vue", Start: test.line, End: test.line, Commit: commit, Merged: commit}
		r.Lines, r.Above = lines[test.line-1], lines[test.line-2]
		signs, err := New(t.Context(), test.clone, []*review.Comment{r}).Run(t.Context(), conventions)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(signs[0].Fired, test.want) {
			t.Errorf("%q, with a clone: %t: got %v, want %v", r.Lines, test.clone != nil, signs[0].Fired, test.want)
		}
	}
}
