// Package render draws Quarto as pictures: the board, alone, over a chart or in
// motion, an emoji for each piece, and a guide to the traits. None holds a word.
//
// Every function is safe for concurrent use and returns bytes that the caller
// owns. The first call to [Board] draws the sprites, so it is slower than the rest.
package render
