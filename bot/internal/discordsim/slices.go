package discordsim

// historyLength bounds each log, so that a long run keeps a flat memory.
const historyLength = 1000

func appendRecent[T any](history []T, item T) []T {
	if len(history) == historyLength {
		history = history[1:]
	}
	return append(history, item)
}

// convert never returns nil, which JSON would write as null.
func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}
