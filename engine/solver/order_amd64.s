//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// SCAN lowers the steps in Y3 by eight moves, of those that the list holds.
#define SCAN(at) \
	VMOVDQU  (moveList_all+at)(SI)(AX*4), Y0; \
	VMOVDQU  (constants_indexes+at)(R8)(AX*4), Y4; \
	VPSUBD   Y1, Y0, Y0; \
	VPCMPGTD Y2, Y4, Y4; \
	VPOR     Y4, Y0, Y0; \
	VPMINUD  Y0, Y3, Y3

// func afterAVX2(l *moveList, previous move) move
TEXT ·afterAVX2(SB), NOSPLIT, $0-20
	// Y1 holds the least that the next move can be, and Y2 the last index.
	MOVQ         l+0(FP), SI
	MOVL         previous+8(FP), DX
	LEAQ         ·vectors(SB), R8
	INCL         DX
	VMOVD        DX, X1
	VPBROADCASTD X1, Y1
	MOVBLZX      moveList_count(SI), CX
	DECL         CX
	VMOVD        CX, X2
	VPBROADCASTD X2, Y2
	VPCMPEQD     Y3, Y3, Y3
	VPXOR        Y1, Y3, Y3
	XORL         AX, AX

moves:
	SCAN(0)
	SCAN(32)
	SCAN(64)
	SCAN(96)
	ADDL $32, AX
	CMPL AX, CX
	JLE  moves

	VEXTRACTI128 $1, Y3, X0
	VPMINUD      X0, X3, X3
	VPSHUFD      $0x4e, X3, X0
	VPMINUD      X0, X3, X3
	VPSHUFD      $0xb1, X3, X0
	VPMINUD      X0, X3, X3
	VMOVD        X3, AX
	ADDL         DX, AX
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET
