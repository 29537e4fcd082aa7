// Package matching pairs off all the vertices of a general graph at the least total
// cost, by Edmonds' weighted blossom algorithm. With weights in place of costs, this is
// known as a maximum-weight perfect matching.
//
// Each vertex has a price. An edge's slack is its cost less the prices of its two ends.
// Slack is never negative, and only edges with none are matched, which proves at the
// end that no matching is cheaper.
//
// Each search grows a tree from one unmatched vertex, along edges with no slack. Its
// levels are outer and inner by turns, and each inner node is matched to its one child:
//
//	root ─── inner ═══ outer ─── inner ═══ outer ─── unmatched
//
// When the tree reaches another unmatched vertex, the matched and unmatched edges on that
// path change places, which makes one more pair. When it can't grow, outer prices rise and
// inner prices fall until it can. An edge between two outer nodes closes an odd cycle,
// called a blossom, which from then on is treated as one node with a price of its own.
package matching

// NoEdge is the cost of two vertices that can't be paired.
const NoEdge = -1

const none = -1

// Cheapest returns each vertex's mate, or false if not all of them can have one.
// It asks once for the cost of each a < b, which is NoEdge or from 0 to 2^50.
// The same costs always give the same mates.
func Cheapest(vertices int, cost func(a, b int) int64) (mates []int, ok bool) {
	if vertices%2 != 0 {
		return nil, false
	}
	g := newGraph(vertices, cost)
	for v := range vertices {
		if root := g.top[v]; root.match == unmatched && !g.search(root) {
			return nil, false
		}
	}
	mates = make([]int, vertices)
	for v := range mates {
		for g.top[v].isBlossom() {
			g.open(g.top[v])
		}
		mates[v] = g.top[v].match.to
	}
	return mates, true
}

// graph is the state of the algorithm. Its slices are indexed by vertex.
type graph struct {
	// cost is doubled, so that half of a slack is a whole number.
	cost [][]int64
	// price includes the prices of the blossoms around the vertex.
	price []int64
	// top is the largest node that holds the vertex.
	top []*node
	// nearest is the outer vertex of another node to which the vertex has the least
	// slack, or none. All outer prices rise together, so a change of prices leaves it true.
	nearest []int
}

func newGraph(vertices int, cost func(a, b int) int64) *graph {
	g := &graph{make([][]int64, vertices), make([]int64, vertices), make([]*node, vertices), make([]int, vertices)}
	for b := range vertices {
		g.top[b] = &node{vertices: []int{b}, match: unmatched}
		g.cost[b] = make([]int64, vertices)
		for a := range b {
			g.cost[a][b] = 2 * cost(a, b)
			g.cost[b][a] = g.cost[a][b]
		}
	}
	return g
}

// slack holds only for vertices of different nodes.
func (g *graph) slack(a, b int) int64 { return g.cost[a][b] - g.price[a] - g.price[b] }

// edge leads from one vertex to another.
type edge struct{ from, to int }

var unmatched = edge{none, none}

func (e edge) reversed() edge { return edge{e.to, e.from} }

// level is a node's place in the tree. Its value is the way that the node's price moves.
type level int64

const (
	inner   level = -1
	outside level = 0
	outer   level = 1
)

// node is a single vertex, or a blossom.
type node struct {
	vertices []int
	// match leads out of the node, to its mate. It is kept only for top nodes: the pairs
	// inside a blossom follow from it, and are worked out when the blossom is opened.
	match edge
	level level
	// up leads to the node's parent in the tree.
	up edge

	// cycle holds a blossom's nodes, and links[i] leads from cycle[i] to the next of them.
	cycle []*node
	links []edge
	// price is a blossom's own, and is never negative.
	price int64
}

func (n *node) isBlossom() bool { return n.cycle != nil }
