#include "lib/human/weights.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "The weights are little-endian.");

/* In the program's read-only pages, every process shares one copy, and none has to load it. */
#define EMBED(name, path)                                                                                    \
    __asm__(".pushsection .rodata\n.balign 64\n.globl " #name ", " #name "_END\n" #name ":\n"                \
            ".incbin \"" path "\"\n" #name "_END:\n.popsection")

EMBED(INSTINCT_WEIGHTS, "data/human/instinct.bin");
EMBED(JUDGEMENT_WEIGHTS, "data/human/judgement.bin");
