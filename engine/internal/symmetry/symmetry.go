// Package symmetry lists the ways to move the board's cells that keep every pattern.
package symmetry

// An Order is a way to read the board. It holds the cells, as the engine numbers them.
type Order [16]uint8

// Orders returns the board's symmetries: 32 with lines, and the first 8 with squares.
// The very first moves nothing.
func Orders(squares bool) []Order {
	if squares {
		return orders[:8]
	}
	return orders
}

var orders = func() (all []Order) {
	// The diagonals survive only if opposite rows stay opposite, and the columns move
	// as the rows do or as their mirror image. Only the first two keep the squares.
	for _, rows := range [][4]uint8{
		{0, 1, 2, 3}, {3, 2, 1, 0}, {0, 2, 1, 3}, {3, 1, 2, 0},
		{1, 0, 3, 2}, {2, 3, 0, 1}, {1, 3, 0, 2}, {2, 0, 3, 1},
	} {
		for _, columns := range [][4]uint8{rows, {rows[3], rows[2], rows[1], rows[0]}} {
			var straight, transposed Order
			for cell := range straight {
				straight[cell] = rows[cell/4]*4 + columns[cell%4]
				transposed[cell] = rows[cell%4]*4 + columns[cell/4]
			}
			all = append(all, straight, transposed)
		}
	}
	return all
}()
