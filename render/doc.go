// Package render draws Quarto as pictures: the board, alone, over a chart or in
// motion, an emoji for each piece, a guide to the traits, a plot of a player's
// rating, and a podium. Any word in a picture comes from the caller.
//
// Every function is safe for concurrent use and returns bytes that the caller
// owns. The first call to [Board] draws the sprites, so it is slower than the rest.
package render
