#include "eval/features.h"

void prospects_init(Prospects *prospects) {
    for (int count = 0; count < THREAT_LINE; count++) {
        int lesser = count % LEVEL_PAIR;
        int grade = lesser ? at_most(1 + lesser / SINGLE_LINE, GRADES - 1) : 0;
        int level = at_most(count % LOPSIDED_PAIR / LEVEL_PAIR, 2);
        prospects->of[count] = (3 * at_most(count / LOPSIDED_PAIR, 2) + level) * GRADES + grade;
    }
    prospects->of[THREAT_LINE] = THREAT_PROSPECT;
}
