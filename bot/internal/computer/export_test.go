package computer

// NewPoolOf lets tests choose the clock and the number of slots.
var NewPoolOf = newPool
