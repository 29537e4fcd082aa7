package matching

import "slices"

// shrink makes a blossom of the cycle that e closes between two outer nodes.
func (g *graph) shrink(e edge) {
	left, right := g.pathFromRoot(e.from), g.pathFromRoot(e.to)
	var fork *node
	for len(left) > 0 && len(right) > 0 && left[0] == right[0] {
		fork, left, right = left[0], left[1:], right[1:]
	}

	// The cycle runs from the fork down the left path, across e, and up the right path.
	blossom := &node{match: fork.match, level: outer, up: fork.up, cycle: []*node{fork}}
	for _, n := range left {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.up.reversed())
	}
	blossom.links = append(blossom.links, e)
	for _, n := range slices.Backward(right) {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.up)
	}

	for _, n := range blossom.cycle {
		blossom.vertices = append(blossom.vertices, n.vertices...)
	}
	g.raise(blossom)
	for _, n := range blossom.cycle {
		if n.level == inner {
			g.attach(n, outer, n.up)
		}
	}
	for _, v := range blossom.vertices {
		if known := g.nearest[v]; known != none && g.top[known] == blossom {
			g.findNearest(v)
		}
	}
}

func (g *graph) pathFromRoot(v int) []*node {
	var path []*node
	for ; v != none; v = g.top[v].up.to {
		path = append(path, g.top[v])
	}
	slices.Reverse(path)
	return path
}

func (g *graph) findNearest(v int) {
	g.nearest[v] = none
	for from, n := range g.top {
		if n.level == outer {
			g.consider(edge{from, v})
		}
	}
}

// raise makes n the top node of its vertices.
func (g *graph) raise(n *node) {
	for _, v := range n.vertices {
		g.top[v] = n
	}
}

// open replaces a matched blossom by its nodes. The cycle is turned to begin at the node
// that is matched to the outside, and the others pair off along it.
func (g *graph) open(blossom *node) {
	for _, n := range blossom.cycle {
		n.level = outside
		g.raise(n)
	}
	first := slices.Index(blossom.cycle, g.top[blossom.match.from])
	blossom.cycle = slices.Concat(blossom.cycle[first:], blossom.cycle[:first])
	blossom.links = slices.Concat(blossom.links[first:], blossom.links[:first])

	blossom.cycle[0].match = blossom.match
	for i := 1; i < len(blossom.cycle); i += 2 {
		blossom.cycle[i].match, blossom.cycle[i+1].match = blossom.links[i], blossom.links[i].reversed()
	}
}

// expand opens an inner blossom. Of the two ways round it from its parent to its child, the
// one with an even number of links stays in the tree, so that the levels still alternate.
func (g *graph) expand(blossom *node) {
	g.open(blossom)
	entry := g.top[blossom.up.from]
	if slices.Index(blossom.cycle, entry)%2 != 0 {
		blossom.reverse()
	}
	at := inner
	for i, n := range blossom.cycle {
		if n == entry {
			break
		}
		g.attach(n, at, blossom.links[i])
		at = -at
	}
	g.attach(entry, inner, blossom.up)
}

// reverse makes a blossom's cycle run the other way from its first node.
func (n *node) reverse() {
	slices.Reverse(n.cycle[1:])
	slices.Reverse(n.links)
	for i, link := range n.links {
		n.links[i] = link.reversed()
	}
}
