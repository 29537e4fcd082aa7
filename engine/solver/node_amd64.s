//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector here has either a byte for each pattern, as lanes do, or a byte for each
// cell in each half. R8 points to the constants.

#define ZERO Y13

// GATHER adds to each cell of out the nth of its patterns among those in from. It uses Y0.
#define GATHER(shuffles, nth, from, out) \
	VPSHUFB (shuffles+nth*32)(R8), from, Y0; \
	VPOR    Y0, out, out

// LOOKUP replaces each byte of v by op of its low nibble in one table and its high
// nibble in another. It uses Y0.
#define LOOKUP(op, low, high, v) \
	VPSRLW  $4, v, Y0; \
	VPAND   Y15, v, v; \
	VPAND   Y15, Y0, Y0; \
	VPSHUFB v, low, v; \
	VPSHUFB Y0, high, Y0; \
	op      Y0, v, v

// PUT sets out to the child's patterns with some number of gaps. Y1 holds the patterns
// that are touched, and Y2 the marks that they keep.
#define PUT(same, more, out) \
	VPANDN  same(SI), Y1, out; \
	VPAND   more(SI), Y2, Y0; \
	VPOR    Y0, out, out; \
	VMOVDQU out, same(DI)

// OTHERS is one of four steps that leave in each cell of X4 the union of X3 over all
// the other cells, and in each cell of X3 the union over all.
#define OTHERS(step) \
	VPSHUFB (constants_swap+step*32)(R8), X3, X0; \
	VPOR    X0, X4, X4; \
	VPOR    X0, X3, X3

// func placeAVX2(n *node, piece int, cells uint16, t *turn)
TEXT ·placeAVX2(SB), NOSPLIT, $0-32
	MOVQ    n+0(FP), SI
	MOVQ    piece+8(FP), AX
	MOVWLZX cells+16(FP), R13
	MOVQ    t+24(FP), R14
	LEAQ    ·vectors(SB), R8
	VPXOR   ZERO, ZERO, ZERO
	VMOVDQU constants_nibble(R8), Y15
	VMOVDQU constants_bitCount(R8), Y14
	MOVBLZX (turn_moves+moveList_count)(R14), R10
	MOVL    (turn_moves+moveList_least)(R14), R12

	// In Y10 and Y11, look up the safe pieces of the pool: 0-7 in the first half, 8-15 in
	// the second. Y12 holds the marks of the piece.
	MOVWLZX      node_pool(SI), BX
	BTRL         AX, BX
	VMOVD        BX, X0
	VPBROADCASTW X0, Y0
	VPSHUFB      constants_halves(R8), Y0, Y0
	VPAND        constants_safeFrom(R8), Y0, Y10
	VMOVDQU      (constants_safeFrom+32)(R8), Y11
	SHLL         $5, AX
	VMOVDQU      constants_marks(R8)(AX*1), Y12

cell:
	// DI points to the child.
	CMPL   R12, $const_leastWithoutTrap
	JCS    done
	TZCNTL R13, CX
	JCS    done
	BLSRL  R13, R13
	IMUL3Q $node__size, CX, DI
	LEAQ   turn_children(R14)(DI*1), DI

	MOVQ    piece+8(FP), AX
	MOVWLZX node_free(SI), R11
	MOVWLZX node_pool(SI), BX
	BTRL    CX, R11
	BTRL    AX, BX
	MOVW    R11, node_free(DI)
	MOVW    BX, node_pool(DI)
	LEAQ    ·boardOf(SB), R9
	SHLXQ   CX, (R9)(AX*8), DX
	ORQ     node_board(SI), DX
	MOVQ    DX, node_board(DI)

	// From here on, CX holds the cell as a move does.
	SHLL    $4, CX
	LEAQ    ·through(SB), R9
	VMOVDQU (R9)(CX*2), Y1
	VPAND   Y12, Y1, Y2
	PUT(node_ones, node_twos, Y6)
	PUT(node_twos, node_threes, Y7)
	PUT(node_threes, node_fours, Y8)
	VPANDN  node_fours(SI), Y1, Y9
	VMOVDQU Y9, node_fours(DI)

	// Spread the patterns with one gap over the cells of the first half, and those with
	// two over the second.
	VINSERTI128 $1, X7, Y6, Y4
	VPERM2I128  $0x31, Y7, Y6, Y5
	VPSHUFB     constants_near(R8), Y4, Y3
	VPSHUFB     constants_straight(R8), Y5, Y2
	GATHER(constants_near, 1, Y4, Y3)
	GATHER(constants_near, 2, Y4, Y3)
	GATHER(constants_near, 3, Y4, Y3)
	GATHER(constants_near, 4, Y4, Y2)
	GATHER(constants_straight, 1, Y5, Y2)
	VPOR        Y2, Y3, Y3
	VPERMQ      $0xee, Y3, Y5 // the pairs

	VPOR      Y6, Y7, Y7
	VPOR      Y8, Y9, Y9
	VPOR      Y7, Y9, Y9
	VPCMPEQB  ZERO, Y9, Y0
	VPMOVMSKB Y0, AX
	NOTL      AX
	MOVL      AX, node_livePatterns(DI)
	MOVB      $0, node_tabulated(DI)

	// Y4 holds the threats away from each cell, and every mark on a taken one.
	VMOVD       R11, X4
	VPSHUFB     constants_cellByte(R8), X4, X4
	VPAND       constants_cellBit(R8), X4, X4
	VPCMPEQB    X13, X4, X4
	VPANDN      X3, X4, X3 // a threat is only on its pattern's free cell
	OTHERS(0)
	OTHERS(1)
	OTHERS(2)
	OTHERS(3)
	VINSERTI128 $1, X4, Y4, Y4

	VMOVDQU ·replyWeights(SB), X8
	MOVWLZX (turn_moves+moveList_gifts)(R14), R11
	VPEXTRB $0, X3, AX
	LEAQ    ·bearers(SB), R9
	MOVWLZX (R9)(AX*2), AX
	ANDNL   R11, AX, R11
	JZ      cell

gift:
	// Count the safe gifts that are left after this one goes on each cell.
	TZCNTL       R11, AX
	MOVL         AX, BX
	SHLL         $4, BX
	VPAND        constants_marks(R8)(BX*2), Y5, Y2
	VPOR         Y4, Y2, Y2
	VMOVDQU      constants_pieceBit(R8)(BX*2), Y1
	VPANDN       Y10, Y1, Y1
	LOOKUP(VPAND, Y1, Y11, Y2)
	LOOKUP(VPADDB, Y14, Y14, Y2)
	VEXTRACTI128 $1, Y2, X0
	VPADDB       X0, X2, X2
	VMOVDQU      X2, node_safeAfter(DI)(BX*1)

	// Sum the weights into a move, and add it.
	VPSHUFB X2, X8, X2
	VPSADBW X13, X2, X2
	VPSHUFD $0x4e, X2, X0
	VPADDW  X0, X2, X2
	VMOVD   X2, DX
	SHLL    $8, DX
	ORL     CX, AX
	ORL     DX, AX
	MOVL    AX, (turn_moves+moveList_all)(R14)(R10*4)
	INCL    R10
	CMPL    AX, R12
	CMOVLCS AX, R12
	BLSRL   R11, R11
	JNZ     gift
	JMP     cell

done:
	MOVB R10, (turn_moves+moveList_count)(R14)
	MOVL R12, (turn_moves+moveList_least)(R14)
	VZEROUPPER
	RET
