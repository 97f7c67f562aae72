/* How a board lies in a bitboard: column by column, lowest row first. These are macros, so that a
 * kernel for one board can ask the preprocessor. */
#ifndef SOLVER_LAYOUT_H
#define SOLVER_LAYOUT_H

#define ROOMY 0  /* one word, with a spare bit on top of each column; lines of four */
#define PACKED 1 /* one word, without spare bits */
#define WIDE 2   /* two words, with spare bits */

#define LAYOUT_OF(width, height, connect)                                                          \
    ((width) * (height) > 64                            ? WIDE                                     \
     : (connect) == 4 && (width) * ((height) + 1) <= 64 ? ROOMY                                    \
                                                        : PACKED)

#define IS_STANDARD(width, height, connect) ((width) == 7 && (height) == 6 && (connect) == 4)

/* The bits from one column to the next. On 7x6 a column has a byte, which makes mirroring cheap. */
#define STRIDE_OF(width, height, connect)                                                          \
    ((height) + (LAYOUT_OF(width, height, connect) != PACKED) + IS_STANDARD(width, height, connect))

#endif
