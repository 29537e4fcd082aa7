package words

// Fold and Meanings let tests go through the whole vocabulary.
var (
	Fold     = fold
	Meanings = meanings
)
