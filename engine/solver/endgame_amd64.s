//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The twin of lastSevenPortable. It loops over the first two cells and the gift after
// each, and then over the replies, two at a time. The rest of the game is played out
// without a branch.
//
// The cells and the pieces are numbered from 0, and again once five are left. Comments
// name the turns:
//
//	piece  held  o  p  q  r  s,u
//	cell   a     b  c  d  x,y,z

// The frame.
#define SIX      0   // [64]marks: the endgame of six cells
#define SIX_POOL 64  // [32]marks: the six pieces, in both halves
#define COUNTS   96  // [6][8]uint8: by o and b, the safe gifts that are left
#define COSTS    144 // [8]uint16: by o, its cost, or all ones if it is unsafe or was tried
#define SPLITS   160 // [5]{off, on [16]marks}: the endgame without cell c, and through it
#define POOL     320 // [32]marks: the five pieces, in both halves
#define RANKS    352 // [5]uint32: for each p, count<<24 | p<<20 | its replies as bit 4c+q
#define ORDER    376 // uint64: the cells a to try, as a cellOrder with 16 bits for each count

#define ZERO Y13

// PLACE gives 32 of the sets at SI once the piece in Y1 is on a cell, as playOut does. AX
// holds the cell's bit, BX its opposite, and CX points to its setsOn.
#define PLACE(at, last, out) \
	VPAND     (at)(SI)(AX*1), Y1, out; \
	VPAND     (at+last)(SI), Y1, Y0; \
	VPOR      (at)(SI), out, out; \
	VPOR      (at+last)(SI)(BX*1), Y0, Y0; \
	VMOVDQU   (at)(CX), Y4; \
	VPBLENDVB Y4, Y0, out, out

// AIM sets those registers for the cell in CX.
#define AIM \
	SHLXQ  CX, R10, BX; \
	MOVQ   BX, AX; \
	NEGQ   AX; \
	IMUL3Q $const_cellSetsSize, CX, CX; \
	ADDQ   R9, CX

// AROUND picks from v the nth two of the four shuffles at constants.around. It uses Y0.
#define AROUND(nth, v, out) \
	VPSHUFB (constants_around+nth*64)(R8), v, out; \
	VPSHUFB (constants_around+nth*64+32)(R8), v, Y0; \
	VPOR    Y0, out, out

// SAFE sets out to all ones where the nth piece after o is safe from the threats in Y1.
#define SAFE(group, nth, out) \
	VPSHUFB  (constants_pieces+(group*6+nth)*32)(R8), Y6, out; \
	VPAND    Y1, out, out; \
	VPCMPEQB ZERO, out, out

// WEIGH counts the replies to four of the gifts o, each in a quarter with a byte for each b.
// Y4 holds the threats away from b, and Y5 the marks that would become threats on b.
#define WEIGH(group, counts, costs) \
	VPSHUFB  (constants_pieces+group*6*32)(R8), Y6, Y0; \
	VPAND    Y0, Y4, Y12; \
	VPCMPGTQ ZERO, Y12, Y12; \ // o is not safe
	VPSRLQ   $48, Y12, Y12; \
	VPAND    Y0, Y5, Y1; \
	VPOR     Y14, Y1, Y1; \
	SAFE(group, 1, counts); \
	SAFE(group, 2, Y0); \
	SAFE(group, 3, Y2); \
	SAFE(group, 4, Y3); \
	SAFE(group, 5, Y11); \
	VPADDB   Y0, counts, counts; \
	VPADDB   Y2, Y3, Y3; \
	VPSUBB   Y11, ZERO, Y1; \
	VPSUBB   counts, Y1, counts; \
	VPSUBB   Y3, counts, counts; \
	VPSHUFB  counts, Y15, costs; \
	VPSADBW  ZERO, costs, costs; \
	VPOR     Y12, costs, costs

// PICK shuffles the endgame of five cells, whose halves are in Y2 and Y3.
#define PICK(at, out) \
	VPSHUFB (at)(R8), Y2, out; \
	VPSHUFB (at+32)(R8), Y3, Y0; \
	VPOR    Y0, out, out

// UNITE gives each group of four bytes their union.
#define UNITE(v) \
	VPSHUFB (constants_swap)(R8), v, Y0; \
	VPOR    Y0, v, v; \
	VPSHUFB (constants_swap+32)(R8), v, Y0; \
	VPOR    Y0, v, v

// SPLIT fills SPLITS[c].
#define SPLIT(c) \
	PICK(constants_split+c*64, Y1); \
	VMOVDQU Y1, (SPLITS+c*32)(SP)

// RANK fills RANKS[p], with all ones if p is not safe. Byte 4c+q of Y4 holds the
// threats away from c, and of Y5 the marks that would become threats on c.
#define RANK(p) \
	VPBROADCASTB (POOL+p)(SP), Y1; \
	VPAND        Y1, Y5, Y0; \
	VPOR         Y4, Y0, Y0; \
	VPSHUFB      (constants_others+p*32)(R8), Y6, Y1; \
	VPAND        Y1, Y0, Y0; \
	VPCMPEQB     ZERO, Y0, Y0; \
	VPMOVMSKB    Y0, AX; \
	ANDL         $0xfffff, AX; \
	POPCNTL      AX, CX; \
	SHLL         $24, CX; \
	LEAL         (p<<20)(AX)(CX*1), AX; \
	TESTB        BX, DX; \
	CMOVLNE      R10, AX; \
	SHRQ         $8, DX; \
	MOVL         AX, (RANKS+p*4)(SP)

// LEAST keeps in AX the lesser of it and RANKS[p].
#define LEAST(p) \
	MOVL    (RANKS+p*4)(SP), CX; \
	CMPL    CX, AX; \
	CMOVLCS CX, AX

// AFTER gives the marks that win on some sets of x, y and z, once q is on d. Y10 holds
// the endgame of four cells, and Y11 holds q.
#define AFTER(sets, out) \
	VPSHUFB (constants_on+sets*32)(R8), Y10, out; \
	VPSHUFB (constants_off+sets*32)(R8), Y10, Y12; \
	VPAND   Y11, out, out; \
	VPOR    Y12, out, out

// TURN gives the same for the other two cells.
#define TURN(v, second, third) \
	VPSHUFB (constants_turns)(R8), v, second; \
	VPSHUFB (constants_turns+32)(R8), v, third

// Each half of these is one reply (c, q), and its byte 4d+n has the nth choice of r.
#define X   Y0
#define Y   Y1
#define Z   Y2
#define XY  Y3
#define XZ  Y4
#define YZ  Y5
#define XYZ Y6
#define R   Y7
#define S   Y8
#define U   Y9
#define GOOD Y15 // not zero while giving r succeeds

// TRAP clears GOOD unless r on x leaves neither s nor u safe. The pairs have been cut
// down to the marks of r.
#define TRAP(y, z, xy, xz) \
	VPOR    xy, xz, Y10; \
	VPOR    y, z, Y11; \
	VPOR    Y11, Y10, Y10; \
	VPAND   S, Y10, Y11; \
	VPAND   U, Y10, Y10; \
	VPMINUB Y11, Y10, Y10; \
	VPMINUB Y10, GOOD, GOOD

// HOLD clears GOOD if r on x lets the opponent win, as lastTwo does. The pairs with x have been
// cut down to the marks of r, all of them to those of s or u, and yz to what s and u win together.
#define HOLD(y, z, xy, xz, yz) \
	VPOR     y, xy, Y10; \
	VPOR     z, xz, Y11; \
	VPOR     Y10, Y11, Y12; \
	VPMINUB  Y11, Y10, Y10; \ // both cells are threats
	VPOR     yz, Y10, Y10; \ // or s and u win together
	VPAND    S, Y12, Y11; \
	VPAND    U, Y12, Y12; \
	VPMINUB  Y11, Y12, Y12; \ // neither is safe
	VPCMPEQB ZERO, Y10, Y10; \
	VPOR     Y12, Y10, Y10; \
	VPMINUB  Y10, GOOD, GOOD

// TOGETHER gives that last operand. Y14 holds s&u, and XYZ has been cut down to r.
#define TOGETHER(yz, out) \
	VPOR  XYZ, yz, out; \
	VPAND Y14, out, out

// func lastSevenAVX2(n *node, piece int, attacking bool) bool
TEXT ·lastSevenAVX2(SB), NOSPLIT, $384-25
	LEAQ  ·vectors(SB), R8
	LEAQ  ·setsOn(SB), R9
	MOVQ  $-1, R10
	VPXOR ZERO, ZERO, ZERO
	MOVQ  n+0(FP), SI
	MOVQ  piece+8(FP), DI

	// List the marks of the pool, without the piece that is held.
	MOVWLZX      node_pool(SI), AX
	BTRL         DI, AX
	MOVBLZX      AX, BX
	SHRL         $8, AX
	POPCNTL      BX, CX
	SHLL         $3, CX
	SHLXQ        CX, (constants_listed+256*8)(R8)(AX*8), DX
	ORQ          constants_listed(R8)(BX*8), DX
	VMOVQ        DX, X6
	VPBROADCASTQ X6, Y6
	VMOVDQU      Y6, SIX_POOL(SP)

	SHLL           $4, DI
	VBROADCASTI128 node_safeAfter(SI)(DI*1), Y0
	VPMINUB        constants_fours(R8), Y0, Y0
	VPCMPEQB       constants_counts(R8), Y0, Y1
	VPCMPEQB       (constants_counts+32)(R8), Y0, Y2
	VPMOVMSKB      Y1, AX
	VPMOVMSKB      Y2, BX
	SHLQ           $32, BX
	ORQ            BX, AX
	MOVQ           AX, ORDER(SP)

heldCell:
	// CX holds a, and then its number among the free cells.
	MOVQ    ORDER(SP), AX
	TZCNTQ  AX, CX
	JCS     fail
	BLSRQ   AX, AX
	MOVQ    AX, ORDER(SP)
	ANDL    $15, CX
	MOVQ    n+0(FP), SI
	MOVWLZX node_free(SI), AX
	BZHIL   CX, AX, AX
	POPCNTL AX, CX

	ADDQ    $node_sets, SI
	MOVQ    piece+8(FP), DX
	SHLL    $5, DX
	VMOVDQU constants_marks(R8)(DX*1), Y1
	VMOVDQU SIX_POOL(SP), Y6
	AIM
	PLACE(0, 64, Y2)
	PLACE(32, 64, Y3)
	VMOVDQU Y2, SIX(SP)
	VMOVDQU Y3, (SIX+32)(SP)

	// Gather each cell's pairs in Y5, and the threats away from it in Y4.
	AROUND(0, Y2, Y4)
	AROUND(1, Y2, Y5)
	AROUND(2, Y3, Y7)
	AROUND(3, Y3, Y8)
	VPOR        Y4, Y5, Y5
	VPOR        Y7, Y8, Y8
	VPOR        Y5, Y8, Y5
	VPERM2I128  $0x01, Y5, Y5, Y0
	VPOR        Y0, Y5, Y5
	VPUNPCKHQDQ Y5, Y5, Y4
	VPUNPCKLQDQ Y5, Y5, Y5

	VPOR           constants_noCell(R8), Y4, Y14
	VBROADCASTI128 ·replyWeights(SB), Y15
	WEIGH(0, Y7, Y8)
	WEIGH(1, Y9, Y10)
	VMOVDQU        X7, COUNTS(SP)
	VMOVDQU        X9, (COUNTS+16)(SP)
	VEXTRACTI128   $1, Y7, (COUNTS+32)(SP)
	VPACKUSDW      Y10, Y8, Y8
	VEXTRACTI128   $1, Y8, X0
	VPACKUSDW      X0, X8, X8
	VPOR           constants_noPiece(R8), X8, X8
	VMOVDQU        X8, COSTS(SP)

firstGift:
	// R13 holds o.
	VPHMINPOSUW X8, X8
	VMOVD       X8, R13
	CMPW        R13, R10
	JEQ         heldCell
	SHRL        $16, R13
	MOVW        R10, COSTS(SP)(R13*2)

	// R12 is the cellOrder of b.
	VPBROADCASTQ COUNTS(SP)(R13*8), Y0
	VPMINUB      constants_fours(R8), Y0, Y0
	VPCMPEQB     constants_oneToFour(R8), Y0, Y0
	VPMOVMSKB    Y0, R12
	IMUL3L       $32, R13, AX
	VMOVDQU      SIX_POOL(SP), Y6
	VPSHUFB      constants_fiveOthers(R8)(AX*1), Y6, Y6
	VMOVDQU      Y6, POOL(SP)

firstCell:
	TZCNTL       R12, CX
	JCS          succeed
	BLSRL        R12, R12
	ANDL         $7, CX
	LEAQ         SIX(SP), SI
	VPBROADCASTB SIX_POOL(SP)(R13*1), Y1
	AIM
	PLACE(0, 32, Y3)

	VMOVDQU POOL(SP), Y6
	MOVQ    POOL(SP), DX
	VPERMQ $0x44, Y3, Y2
	VPERMQ $0xee, Y3, Y3
	PICK(constants_singles, Y4)
	PICK(constants_pairs, Y5)
	UNITE(Y4)
	UNITE(Y5)
	SPLIT(0)
	SPLIT(1)
	SPLIT(2)
	SPLIT(3)
	SPLIT(4)

	// A threat is away from cell 0 or from cell 1.
	VMOVQ X4, BX
	RORXQ $32, BX, CX
	ORL   CX, BX
	RANK(0)
	RANK(1)
	RANK(2)
	RANK(3)
	RANK(4)

gift:
	MOVL RANKS(SP), AX
	LEAST(1)
	LEAST(2)
	LEAST(3)
	LEAST(4)
	CMPL AX, R10
	JEQ  firstCell

	// SI holds p.
	MOVL         AX, SI
	SHRL         $20, SI
	ANDL         $7, SI
	MOVL         R10, RANKS(SP)(SI*4)
	IMUL3L       $64, SI, DI
	LEAQ         (constants_replyFirst)(R8)(DI*1), DI
	ANDL         $0xfffff, AX
	JZ           refuted

replies:
	// Take the first and the last reply, which may be the same.
	TZCNTL AX, BX
	BSRL   AX, CX
	BTRL   BX, AX
	BTRL   CX, AX

	MOVL        BX, DX
	MOVL        CX, R11
	ANDL        $0x1c, DX
	ANDL        $0x1c, R11
	VMOVDQU     (SPLITS+16)(SP)(DX*8), X10
	VINSERTI128 $1, (SPLITS+16)(SP)(R11*8), Y10, Y10
	VMOVDQU     SPLITS(SP)(DX*8), X11
	VINSERTI128 $1, SPLITS(SP)(R11*8), Y11, Y11
	VPBROADCASTB POOL(SP)(SI*1), Y0
	VPAND       Y0, Y10, Y10
	VPOR        Y11, Y10, Y10

	ANDL        $3, BX
	ANDL        $3, CX
	ADDL        BX, BX
	ADDL        CX, CX
	VMOVDQU     (DI)(BX*8), X11
	VINSERTI128 $1, (DI)(CX*8), Y11, Y11
	VMOVDQU     POOL(SP), Y12
	VPSHUFB     Y11, Y12, Y12
	VPSHUFB     ZERO, Y12, Y11
	VPSHUFB     (constants_lastPieces)(R8), Y12, R
	VPSHUFB     (constants_lastPieces+32)(R8), Y12, S
	VPSHUFB     (constants_lastPieces+64)(R8), Y12, U

	AFTER(0, X)
	AFTER(1, YZ)
	TURN(X, Y, Z)
	VPOR     X, Y, GOOD
	VPOR     Z, GOOD, GOOD
	VPAND    R, GOOD, GOOD
	VPCMPEQB ZERO, GOOD, GOOD
	TURN(YZ, XZ, XY)

	// The player of r is the opponent of the one who asks.
	CMPB  attacking+16(FP), $0
	JNE   defend
	VPAND R, XY, XY
	VPAND R, XZ, XZ
	VPAND R, YZ, YZ
	TRAP(Y, Z, XY, XZ)
	TRAP(X, Z, XY, YZ)
	TRAP(X, Y, XZ, YZ)
	JMP   judge

defend:
	AFTER(2, XYZ)
	VPAND R, XYZ, XYZ
	VPOR  S, U, Y10
	VPAND Y10, X, X
	VPAND Y10, Y, Y
	VPAND Y10, Z, Z
	VPAND Y10, R, Y10
	VPAND S, U, Y14
	TOGETHER(YZ, R)
	TOGETHER(XZ, Y11)
	TOGETHER(XY, XYZ)
	VMOVDQA Y11, Y14
	VPAND Y10, XY, XY
	VPAND Y10, XZ, XZ
	VPAND Y10, YZ, YZ
	HOLD(Y, Z, XY, XZ, R)
	HOLD(X, Z, XY, YZ, Y14)
	HOLD(X, Y, XZ, YZ, XYZ)

judge:
	// A reply refutes p if no d has a good r, so that both quarters of its half of GOOD are zero.
	VPCMPEQQ  ZERO, GOOD, GOOD
	VMOVMSKPD GOOD, BX
	MOVL      $0xf888, CX
	BTL       BX, CX
	JCS       gift
	TESTL     AX, AX
	JNZ       replies

refuted:
	VMOVDQU COSTS(SP), X8
	JMP     firstGift

succeed:
	MOVB $1, ret+24(FP)
	VZEROUPPER
	RET

fail:
	MOVB $0, ret+24(FP)
	VZEROUPPER
	RET
