//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The twin of lastFivePortable. It loops over the gifts and, two at a time,
// over the replies to each. The rest of the game is played out without a branch.
//
// The five cells and the five pieces are numbered 0 to 4. Comments name the turns:
//
//	piece  p  q  r  s,u
//	cell   c  d  x,y,z

// The frame.
#define GAPS   0   // [32]byte: each pattern's free cells
#define SPLITS 32  // [5]{off, on [16]marks}: the endgame without cell c, and through it
#define POOL   192 // [32]marks: the five pieces, in both halves
#define GIFT   224 // [32]marks: p
#define LIVE   256 // [32]marks: each pattern's live marks
#define RANKS  288 // [5]uint32: for each p, count<<24 | p<<20 | its replies as bit 4c+q

#define ZERO Y13

// NEXT numbers one more cell in Y1, and one more piece in DX.
#define NEXT \
	TZCNTL  AX, CX; \
	BLSRL   AX, AX; \
	SHLL    $2, CX; \
	VPADDB  Y1, Y1, Y1; \
	VPSUBB  (R9)(CX*8), Y1, Y1; \
	TZCNTL  BX, CX; \
	BLSRL   BX, BX; \
	SHLQ    $8, DX; \
	IMUL3Q  $-15, CX, CX; \ // marksOf(piece) is 240 - 15*piece
	LEAQ    240(DX)(CX*1), DX

// PICK shuffles the endgame, whose halves are in Y2 and Y3.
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

// AFTER gives the marks that win on a set of x, y and z, once q is on d. Y10 holds
// the endgame of four cells, and Y11 holds q.
#define AFTER(set, out) \
	VPSHUFB (constants_on+set*32)(R8), Y10, out; \
	VPSHUFB (constants_off+set*32)(R8), Y10, Y12; \
	VPAND   Y11, out, out; \
	VPOR    Y12, out, out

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

// TRAP clears GOOD unless r on x leaves neither s nor u safe.
#define TRAP(y, z, xy, xz) \
	VPOR    xy, xz, Y10; \
	VPAND   R, Y10, Y10; \
	VPOR    y, z, Y11; \
	VPOR    Y11, Y10, Y10; \
	VPAND   S, Y10, Y11; \
	VPAND   U, Y10, Y10; \
	VPMINUB Y11, Y10, Y10; \
	VPMINUB Y10, GOOD, GOOD

// HOLD clears GOOD if r on x lets the opponent win, as lastTwo does. Y14 holds
// s|u, and XYZ has been cut down to the marks of r.
#define HOLD(y, z, xy, xz, yz) \
	VPAND    R, xy, Y10; \
	VPOR     y, Y10, Y10; \
	VPAND    R, xz, Y11; \
	VPOR     z, Y11, Y11; \
	VPOR     Y10, Y11, Y12; \
	VPAND    Y14, Y10, Y10; \
	VPAND    Y14, Y11, Y11; \
	VPMINUB  Y11, Y10, Y10; \ // both cells are threats
	VPOR     XYZ, yz, Y11; \
	VPAND    S, Y11, Y11; \
	VPAND    U, Y11, Y11; \
	VPOR     Y11, Y10, Y10; \ // or s and u win together
	VPAND    S, Y12, Y11; \
	VPAND    U, Y12, Y12; \
	VPMINUB  Y11, Y12, Y12; \ // neither is safe
	VPCMPEQB ZERO, Y10, Y10; \
	VPOR     Y12, Y10, Y10; \
	VPMINUB  Y10, GOOD, GOOD

// func lastFiveAVX2(n *node, piece, cell int, attacking bool) bool
TEXT ·lastFiveAVX2(SB), NOSPLIT, $312-33
	MOVQ  n+0(FP), SI
	LEAQ  ·vectors(SB), R8
	LEAQ  ·through(SB), R9
	VPXOR ZERO, ZERO, ZERO

	// Place the piece on the cell.
	MOVWLZX node_free(SI), AX
	MOVWLZX node_pool(SI), BX
	MOVQ    cell+16(FP), CX
	MOVQ    piece+8(FP), DX
	BTRL    CX, AX
	BTRL    DX, BX
	SHLL    $5, CX
	SHLL    $5, DX
	VMOVDQU constants_marks(R8)(DX*1), Y2
	VPANDN  (R9)(CX*1), Y2, Y2
	VPANDN  node_live(SI), Y2, Y2
	VMOVDQU Y2, LIVE(SP)

	VPXOR   Y1, Y1, Y1
	XORL    DX, DX
	NEXT
	NEXT
	NEXT
	NEXT
	NEXT
	VMOVDQU      Y1, GAPS(SP)
	VMOVQ        DX, X6
	VPBROADCASTQ X6, Y6
	VMOVDQU      Y6, POOL(SP)

	// Build the endgame in Y3, one live pattern at a time.
	VPXOR Y3, Y3, Y3
	MOVL  node_livePatterns(SI), AX
	BTSL  $31, AX // an empty lane, so that there is at least one

pattern:
	TZCNTL       AX, CX
	VPBROADCASTB GAPS(SP)(CX*1), Y0
	VPBROADCASTB LIVE(SP)(CX*1), Y1
	VPCMPEQB     (constants_identity)(R8), Y0, Y0
	VPAND        Y1, Y0, Y0
	VPOR         Y0, Y3, Y3
	BLSRL        AX, AX
	JNZ          pattern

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
	MOVL  $-1, R10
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
	JEQ  fail

	MOVL         AX, DI
	SHRL         $20, DI
	ANDL         $7, DI
	MOVL         R10, RANKS(SP)(DI*4)
	VPBROADCASTB POOL(SP)(DI*1), Y0
	VMOVDQU      Y0, GIFT(SP)
	SHLL         $6, DI
	LEAQ         (constants_replyFirst)(R8)(DI*1), DI
	ANDL         $0xfffff, AX
	JZ           succeed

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
	VPAND       GIFT(SP), Y10, Y10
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

	AFTER(1, X)
	AFTER(2, Y)
	AFTER(4, Z)
	AFTER(3, XY)
	AFTER(5, XZ)
	AFTER(6, YZ)
	VPOR     X, Y, GOOD
	VPOR     Z, GOOD, GOOD
	VPAND    R, GOOD, GOOD
	VPCMPEQB ZERO, GOOD, GOOD

	CMPB attacking+24(FP), $0
	JEQ  defend
	TRAP(Y, Z, XY, XZ)
	TRAP(X, Z, XY, YZ)
	TRAP(X, Y, XZ, YZ)
	JMP  judge

defend:
	AFTER(7, XYZ)
	VPAND R, XYZ, XYZ
	VPOR  S, U, Y14
	HOLD(Y, Z, XY, XZ, YZ)
	HOLD(X, Z, XY, YZ, XZ)
	HOLD(X, Y, XZ, YZ, XY)

judge:
	// A reply refutes p if no d has a good r, so that its half of GOOD is zero.
	VPCMPEQB  ZERO, GOOD, GOOD
	VPMOVMSKB GOOD, BX
	NOTL      BX
	MOVWLZX   BX, CX
	SHRL      $16, BX
	IMULL     CX, BX
	TESTL     BX, BX
	JZ        gift
	TESTL     AX, AX
	JNZ       replies

succeed:
	MOVB $1, ret+32(FP)
	VZEROUPPER
	RET

fail:
	MOVB $0, ret+32(FP)
	VZEROUPPER
	RET
