// Package engine holds the rules of Quarto and their text notation.
//
// A [Position] is a small comparable value, and moving returns a new one. It
// knows which patterns are Quartos, but not whose turn it is or who called
// what: package match adds players, calls and clocks.
//
// # Notation
//
// Cells run from a1 (top left) to d4; letters are columns. A piece is one hex
// digit: 1 dark, 2 square, 4 tall, 8 hollow. A position is "BOARD HAND RULES":
// sixteen characters row by row with "." for a free cell, the piece to place or
// "-", and "lines:M" or "squares:M", where M is the hex mask of the traits that
// count. The opening is
//
//	................ - lines:f
package engine
