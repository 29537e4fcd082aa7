//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector here has either a byte for each pattern, as lanes do, or a byte for each
// cell in each half. R8 points to the constants.

#define ZERO Y13

// SPREAD turns patterns into cells: each cell of out combines, with op, the lines and
// the squares through it. It uses Y0 and Y1.
#define SPREAD(op, lines, squares, out) \
	VPSHUFB (constants_lines+0)(R8), lines, out; \
	VPSHUFB (constants_lines+32)(R8), lines, Y0; \
	VPSHUFB (constants_lines+64)(R8), lines, Y1; \
	op      Y0, out, out; \
	VPSHUFB (constants_squares+0)(R8), squares, Y0; \
	op      Y0, Y1, Y1; \
	op      Y1, out, out; \
	VPSHUFB (constants_squares+32)(R8), squares, Y0; \
	VPSHUFB (constants_squares+64)(R8), squares, Y1; \
	op      Y0, Y1, Y1; \
	VPSHUFB (constants_squares+96)(R8), squares, Y0; \
	op      Y0, Y1, Y1; \
	op      Y1, out, out

// LOOKUP replaces each byte of v by op of its low nibble in one table and its high
// nibble in another. It uses Y0.
#define LOOKUP(op, low, high, v) \
	VPSRLW  $4, v, Y0; \
	VPAND   Y15, v, v; \
	VPAND   Y15, Y0, Y0; \
	VPSHUFB v, low, v; \
	VPSHUFB Y0, high, Y0; \
	op      Y0, v, v

// COUNT counts the bits in each byte of v, after COUNTING.
#define COUNT(v) LOOKUP(VPADDB, Y14, Y14, v)
#define COUNTING \
	VMOVDQU constants_nibble(R8), Y15; \
	VMOVDQU constants_bitCount(R8), Y14

// OTHERS is one of four steps that leave in each cell of X4 the union of X3 over all
// the other cells, and in each cell of X3 the union over all.
#define OTHERS(step) \
	VPSHUFB (constants_swap+step*32)(R8), X3, X0; \
	VPOR    X0, X4, X4; \
	VPOR    X0, X3, X3

// func placeAVX2(n, child *node, piece, cell int)
TEXT ·placeAVX2(SB), NOSPLIT, $0-32
	MOVQ  n+0(FP), SI
	MOVQ  child+8(FP), DI
	MOVQ  piece+16(FP), AX
	MOVQ  cell+24(FP), BX
	LEAQ  ·vectors(SB), R8
	VPXOR ZERO, ZERO, ZERO
	COUNTING

	MOVWLZX node_free(SI), R10
	MOVWLZX node_pool(SI), R11
	BTRL    BX, R10
	BTRL    AX, R11
	MOVW    R10, node_free(DI)
	MOVW    R11, node_pool(DI)

	// Y4 becomes a table: by gaps, the marks that have enough bearers.
	LEAQ         ·supplyOf(SB), R9
	MOVQ         node_supply(SI), DX
	SUBQ         (R9)(AX*8), DX
	MOVQ         DX, node_supply(DI)
	VPBROADCASTQ node_supply(DI), Y4
	VPCMPGTB     constants_atLeast(R8), Y4, Y4
	VPMOVMSKB    Y4, DX
	SHLQ         $8, DX
	VMOVQ        DX, X4
	VPBROADCASTQ X4, Y4

	// Y2 holds the gaps, and Y3 the live marks.
	SHLQ      $5, AX
	SHLQ      $5, BX
	LEAQ      ·through(SB), R9
	VMOVDQU   (R9)(BX*1), Y0
	VMOVDQU   constants_marks(R8)(AX*1), Y1
	VPADDB    node_gaps(SI), Y0, Y2
	VPANDN    Y0, Y1, Y1
	VPANDN    node_live(SI), Y1, Y3
	VPSHUFB   Y2, Y4, Y4
	VPAND     Y3, Y4, Y4
	VMOVDQU   Y2, node_gaps(DI)
	VMOVDQU   Y4, node_live(DI)
	VPCMPEQB  ZERO, Y4, Y0
	VPMOVMSKB Y0, AX
	NOTL      AX
	MOVL      AX, node_livePatterns(DI)

	// Spread the patterns with one gap over the first half, and those with two over the
	// second. Marks without enough bearers change nothing here, so Y3 need not wait.
	VMOVDQU    constants_ones(R8), Y0
	VPADDB     Y0, Y0, Y1
	VPCMPEQB   Y2, Y0, Y0
	VPCMPEQB   Y2, Y1, Y1
	VPAND      Y3, Y0, Y0
	VPAND      Y3, Y1, Y1
	VPERM2I128 $0x20, Y1, Y0, Y4
	VPERM2I128 $0x31, Y1, Y0, Y5
	SPREAD(VPOR, Y4, Y5, Y3)
	VPERMQ     $0xee, Y3, Y5 // the pairs

	// Y4 holds the threats away from each cell, and every mark on a taken one.
	VMOVD       R10, X4
	VPSHUFB     constants_cellByte(R8), X4, X4
	VPAND       constants_cellBit(R8), X4, X4
	VPCMPEQB    X13, X4, X4
	VPANDN      X3, X4, X3 // a threat is only on its pattern's free cell
	OTHERS(0)
	OTHERS(1)
	OTHERS(2)
	OTHERS(3)
	VINSERTI128 $1, X4, Y4, Y4

	// In Y6 and Y7, look up the safe pieces of the pool: 0-7 in the first half, 8-15 in
	// the second.
	VMOVD        R11, X0
	VPBROADCASTW X0, Y0
	VPSHUFB      constants_halves(R8), Y0, Y0
	VPAND        constants_safeFrom(R8), Y0, Y6
	VMOVDQU      (constants_safeFrom+32)(R8), Y7
	VMOVDQU      ·replyWeights(SB), X8
	VPCMPEQB     Y9, Y9, Y9 // the ranking

	VPEXTRB $0, X3, AX
	LEAQ    ·bearers(SB), R9
	MOVWLZX (R9)(AX*2), AX
	ANDNL   R11, AX, R11
	JZ      done

gift:
	// Count the safe gifts that are left after this one goes on each cell.
	TZCNTL       R11, AX
	MOVL         AX, BX
	SHLL         $4, BX
	VPAND        constants_marks(R8)(BX*2), Y5, Y2
	VPOR         Y4, Y2, Y2
	VMOVDQU      constants_pieceBit(R8)(BX*2), Y1
	VPANDN       Y6, Y1, Y1
	LOOKUP(VPAND, Y1, Y7, Y2)
	COUNT(Y2)
	VEXTRACTI128 $1, Y2, X0
	VPADDB       X0, X2, X2
	VMOVDQU      X2, node_safeAfter(DI)(BX*1)

	// Sum the weights into a rank.
	VPSHUFB      X2, X8, X2
	VPSADBW      X13, X2, X2
	VPSHUFD      $0x4e, X2, X0
	VPADDW       X0, X2, X2
	VPSLLW       $4, X2, X2
	VMOVD        AX, X0
	VPOR         X0, X2, X2
	VPBROADCASTW X2, Y2

	// Insert it: each place takes the least of itself, and of the new rank or the one
	// before, whichever is greater.
	VPERM2I128 $0x08, Y9, Y9, Y0
	VPALIGNR   $14, Y0, Y9, Y0
	VPMAXUW    Y2, Y0, Y0
	VPMINUW    Y0, Y9, Y9
	BLSRL      R11, R11
	JNZ        gift

done:
	VMOVDQU Y9, node_gifts(DI)
	VZEROUPPER
	RET

// WEIGH replaces each pattern's marks in v by their weight in a table. Y4 holds the rows.
#define WEIGH(table, v) \
	VPCMPEQB       ZERO, v, Y1; \
	COUNT(v); \
	VPMINUB        constants_fours(R8), v, v; \
	VPADDB         Y4, v, v; \
	VPOR           Y1, v, v; \
	VBROADCASTI128 table(DX), Y0; \
	VPSHUFB        v, Y0, v

// func rankCellsAVX2(n *node, piece int, weights *cellWeights, cells *ranking)
TEXT ·rankCellsAVX2(SB), NOSPLIT, $0-32
	MOVQ  n+0(FP), SI
	MOVQ  piece+8(FP), BX
	MOVQ  weights+16(FP), DX
	MOVQ  cells+24(FP), DI
	LEAQ  ·vectors(SB), R8
	SHLQ  $4, BX
	VPXOR ZERO, ZERO, ZERO
	COUNTING

	VMOVDQU constants_weightRow(R8), Y4
	VPSHUFB node_gaps(SI), Y4, Y4
	VMOVDQU node_live(SI), Y2
	VPAND   constants_marks(R8)(BX*2), Y2, Y3
	WEIGH(cellWeights_live, Y2)
	WEIGH(cellWeights_kept, Y3)
	VPADDB  Y2, Y3, Y2
	VPERMQ  $0xee, Y2, Y3
	SPREAD(VPADDB, Y2, Y3, Y4)

	// Y4 holds each cell's rank, or noRank.
	VMOVDQU   node_safeAfter(SI)(BX*1), X2
	VMOVDQU   cellWeights_safe(DX), X0
	VPSHUFB   X2, X0, X0
	VPCMPEQB  X13, X2, X2
	VPMOVSXBW X4, Y4
	VPMOVZXBW X0, Y0
	VPMOVSXBW X2, Y2
	VPADDW    Y0, Y4, Y4
	VPSLLW    $4, Y4, Y4
	VPADDW    constants_cellRanks(R8), Y4, Y4
	VPOR      Y2, Y4, Y4

	// Take the least once for each free cell: that is a count that can be predicted.
	VEXTRACTI128 $1, Y4, X5
	VPCMPEQB     Y0, Y0, Y0
	VMOVDQU      Y0, (DI)
	MOVWLZX      node_free(SI), CX

least:
	VPMINUW      X4, X5, X0
	VPHMINPOSUW  X0, X0
	VPEXTRW      $0, X0, (DI)
	VPBROADCASTW X0, X0
	VPCMPEQW     X0, X4, X1
	VPCMPEQW     X0, X5, X2
	VPOR         X1, X4, X4
	VPOR         X2, X5, X5
	ADDQ         $2, DI
	BLSRL        CX, CX
	JNZ          least

	VZEROUPPER
	RET
