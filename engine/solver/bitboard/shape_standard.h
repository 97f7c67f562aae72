/* 7x6 with lines of four. Each column has a byte. */
#ifndef SOLVER_BITBOARD_SHAPE_STANDARD_H
#define SOLVER_BITBOARD_SHAPE_STANDARD_H

#define STANDARD_SHAPE
#define MOST_COLUMNS 7
enum { WIDTH = 7, HEIGHT = 6, CONNECT = 4, ACROSS = 8, MOST_CELLS = WIDTH * HEIGHT };

#define BOTTOM (EACH_BYTE >> ACROSS)
#define CEILING (BOTTOM << HEIGHT)
#define BOARD (CEILING - BOTTOM)
#define CLOSER_ROWS (BOTTOM * 0x2a)
/* The cells that have at least `n` above them, for n from 1 to 4. */
#define BELOW_TOP(n) (BOTTOM * (0x3f >> (n)))
/* Both include the centre column. */
#define LEFT_HALF (BOARD & 0xffffffff)
#define RIGHT_HALF (BOARD & ~(Bits)0xffffff)

INLINE void shape_adopt(Geometry geometry) { (void)geometry; }

INLINE Lanes mirror(Lanes v) { return words_reverse(v) >> ACROSS; }

#endif
