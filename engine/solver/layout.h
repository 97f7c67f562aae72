/* How a board lies in a bitboard: column by column, lowest row first. These are macros, so that a
 * kernel for one board can ask the preprocessor. The numbers of the bits on a board of 4x3 are
 *
 *     with spare bits          without
 *
 *      3   7  11  15
 *     ---------------
 *      2   6  10  14        2   5   8  11
 *      1   5   9  13        1   4   7  10
 *      0   4   8  12        0   3   6   9
 *
 * A shift moves every disc one step along a line. A spare bit is always clear, so that no line
 * runs from the top of one column into the next. Without it, a mask does that job. */
#ifndef SOLVER_LAYOUT_H
#define SOLVER_LAYOUT_H

#define ROOMY 0  /* one word, with spare bits and room in the key for cessions; lines of four */
#define PACKED 1 /* one word, without spare bits */
#define WIDE 2   /* two words, with spare bits */

#define LAYOUT_OF(width, height, connect)                                                          \
    ((width) * (height) > 64                            ? WIDE                                     \
     : (connect) == 4 && (width) * ((height) + 2) <= 64 ? ROOMY                                    \
                                                        : PACKED)

#define IS_STANDARD(width, height, connect) ((width) == 7 && (height) == 6 && (connect) == 4)

/* The bits from one column to the next. A second spare bit, where it fits, lets a key tell of a
 * cession. On 7x6 it also gives each column a byte, which makes mirroring cheap. */
#define STRIDE_OF(width, height, connect)                                                          \
    (LAYOUT_OF(width, height, connect) == PACKED                                                   \
         ? (height)                                                                                \
         : (height) + 1 + ((width) * ((height) + 2) <= 128))

#endif
