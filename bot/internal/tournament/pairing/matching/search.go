package matching

import "math"

// search grows a tree from root until root is matched. It fails if the tree can't grow at
// any prices, which means that no matching covers the graph.
func (g *graph) search(root *node) bool {
	for v, n := range g.top {
		n.level, g.nearest[v] = outside, none
	}
	g.attach(root, outer, unmatched)
	for {
		v, change := g.nextStep()
		if v == none {
			return false
		}
		g.movePrices(change)
		switch n, toTree := g.top[v], (edge{v, g.nearest[v]}); {
		case n.level == inner:
			g.expand(n)
		case n.level == outer:
			g.shrink(toTree)
		case n.match == unmatched:
			g.augment(toTree)
			return true
		default:
			g.attach(n, inner, toTree)
			g.attach(g.top[n.match.to], outer, n.match.reversed())
		}
	}
}

// nextStep finds the least change of prices that lets the tree change, and the vertex at
// which it does: an edge loses its slack, or an inner blossom's price reaches zero.
func (g *graph) nextStep() (vertex int, least int64) {
	vertex, least = none, math.MaxInt64
	for v, n := range g.top {
		var change int64
		switch {
		case n.level == inner && n.isBlossom():
			change = n.price
		case n.level == inner || g.nearest[v] == none:
			continue
		case n.level == outer:
			change = g.slack(v, g.nearest[v]) / 2 // Both of its ends rise.
		default:
			change = g.slack(v, g.nearest[v])
		}
		// Among equals, an unmatched vertex is best, since it ends the search.
		if change < least || change == least && n.level == outside && n.match == unmatched {
			vertex, least = v, change
		}
	}
	return vertex, least
}

func (g *graph) movePrices(change int64) {
	for v, n := range g.top {
		g.price[v] += change * int64(n.level)
		if v == n.vertices[0] {
			n.price += change * int64(n.level)
		}
	}
}

// attach puts n in the tree.
func (g *graph) attach(n *node, at level, up edge) {
	n.level, n.up = at, up
	if at == outer {
		for _, from := range n.vertices {
			for v := range g.top {
				g.consider(edge{from, v})
			}
		}
	}
}

// consider makes the outer vertex e.from the nearest to e.to, if it is.
func (g *graph) consider(e edge) {
	if g.cost[e.from][e.to] < 0 || g.top[e.from] == g.top[e.to] {
		return
	}
	if known := g.nearest[e.to]; known == none || g.slack(e.from, e.to) < g.slack(known, e.to) {
		g.nearest[e.to] = e.from
	}
}

// augment matches the unmatched node at e.from to the outer node at e.to. That frees the
// outer node's mate, which is matched to its own parent, and so on up to the root.
func (g *graph) augment(e edge) {
	for {
		parent := g.top[e.to]
		g.top[e.from].match, parent.match = e, e.reversed()
		if parent.up == unmatched {
			return
		}
		e = g.top[parent.up.to].up
	}
}
