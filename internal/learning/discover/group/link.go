package group

import (
	"container/heap"
	"slices"
)

// An edge joins two clusters. Its strength is the mean chance over all their pairs of comments.
type edge struct {
	a, b     int32
	strength float32
}

type edges []edge

func (e edges) Len() int      { return len(e) }
func (e edges) Swap(i, j int) { e[i], e[j] = e[j], e[i] }
func (e edges) Less(i, j int) bool {
	if e[i].strength != e[j].strength {
		return e[i].strength > e[j].strength
	}
	return e[i].a < e[j].a || e[i].a == e[j].a && e[i].b < e[j].b
}
func (e *edges) Push(x any) { *e = append(*e, x.(edge)) }
func (e *edges) Pop() any {
	last := (*e)[len(*e)-1]
	*e = (*e)[:len(*e)-1]
	return last
}

// link clusters n items by average linkage, until no two clusters are as alike as least.
// A pair with no edge counts as 0, so the work grows with the edges and not with all pairs.
func link(n int, pairs []edge, least float32) [][]int {
	members := make([][]int, n, 2*n)
	sums := make([]map[int32]float32, n, 2*n) // by cluster and neighbour
	for i := range n {
		members[i], sums[i] = []int{i}, map[int32]float32{}
	}
	var queue edges
	for _, e := range pairs {
		sums[e.a][e.b], sums[e.b][e.a] = e.strength, e.strength
		if e.strength >= least {
			queue = append(queue, e)
		}
	}
	heap.Init(&queue)
	for len(queue) > 0 {
		e := heap.Pop(&queue).(edge)
		if members[e.a] == nil || members[e.b] == nil {
			continue // One of them has been merged since.
		}
		id, joined, near := int32(len(members)), slices.Concat(members[e.a], members[e.b]), sums[e.a]
		for other, sum := range sums[e.b] {
			near[other] += sum
		}
		delete(near, e.a)
		delete(near, e.b)
		members[e.a], members[e.b], sums[e.a], sums[e.b] = nil, nil, nil, nil
		members, sums = append(members, joined), append(sums, near)
		for other, sum := range near {
			delete(sums[other], e.a)
			delete(sums[other], e.b)
			sums[other][id] = sum
			if strength := sum / float32(len(joined)*len(members[other])); strength >= least {
				heap.Push(&queue, edge{other, id, strength})
			}
		}
	}
	return slices.DeleteFunc(members, func(m []int) bool { return m == nil })
}
