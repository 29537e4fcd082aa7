package engine

// Contains reports whether the pieces on part's board also stand on p's, in any of the
// disguises that [Position.Canonical] sees through under part's rules. Pieces in hand
// don't count.
func (p Position) Contains(part Position) bool {
	part.holding = false
	orders := cellOrders(part.rules)
	want := part.columnsIn(orders[0])
	for _, order := range orders {
		if p.freeIn(order)&^part.free != 0 {
			continue
		}
		seen := part
		for cell := range (^part.free).All() {
			seen.board[cell] = p.board[order[cell]]
		}
		if seen.columnsIn(orders[0]) == want {
			return true
		}
	}
	return false
}
