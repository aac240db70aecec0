#include "lib/human/layers.h"

#include <math.h>
#include <string.h>

#include "lib/base/macros.h"

/* No share is ever less than e to this power, times the greatest. */
enum { LOWEST_SCORE = -30 };

typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { LANES = sizeof(Lanes) / sizeof(float), REGISTERS = LAYER_WIDTH_STEP / LANES };

/* The inputs that are not 0. */
typedef struct {
    int rows[MAX_LAYER_INPUTS];
    float values[MAX_LAYER_INPUTS];
    int count;
} Terms;

static inline __attribute__((always_inline)) void sum_terms(float *output, int width, const float *matrix,
                                                            const Terms *terms) {
    for (int column = 0; column < width; column += LAYER_WIDTH_STEP) {
        Lanes sums[REGISTERS];
        memcpy(sums, output + column, sizeof sums);
        for (int term = 0; term < terms->count; term++) {
            const Lanes *row = (const Lanes *)(matrix + terms->rows[term] * width + column);
#pragma GCC unroll 8
            for (int i = 0; i < REGISTERS; i++) {
                sums[i] += row[i] * terms->values[term];
            }
        }
        memcpy(output + column, sums, sizeof sums);
    }
}

/* Multiplying and adding stay two steps, so that every processor gives the same sums. */
#ifdef __x86_64__
__attribute__((target("avx2"))) static void sum_terms_avx2(float *output, int width, const float *matrix,
                                                           const Terms *terms) {
    sum_terms(output, width, matrix, terms);
}
#endif

static void add_terms(float *output, int width, const float *matrix, const Terms *terms) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        sum_terms_avx2(output, width, matrix, terms);
        return;
    }
#endif
    sum_terms(output, width, matrix, terms);
}

void layer_add(float *output, int width, const float *matrix, const float *input, int input_count) {
    Terms terms;
    terms.count = 0;
    for (int row = 0; row < input_count; row++) {
        terms.rows[terms.count] = row;
        terms.values[terms.count] = input[row];
        terms.count += input[row] != 0;
    }
    add_terms(output, width, matrix, &terms);
}

void layer_add_marks(float *output, int width, const float *matrix, const uint64_t *words, int word_count) {
    Terms terms;
    terms.count = 0;
    for (int word = 0; word < word_count; word++) {
        for (uint64_t bits = words[word]; bits; bits &= bits - 1) {
            terms.rows[terms.count] = word * 64 + __builtin_ctzll(bits);
            terms.values[terms.count++] = 1;
        }
    }
    add_terms(output, width, matrix, &terms);
}

void layer_rectify(float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = (values[i] + fabsf(values[i])) / 2;
    }
}

float layer_dot(const float *a, const float *b, int count) {
    Lanes sums = {0};
    for (int i = 0; i < count; i += LANES) {
        sums += *(const Lanes *)(a + i) * *(const Lanes *)(b + i);
    }
    float sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
        sum += sums[lane];
    }
    return sum;
}

void layer_softmax(float *values, int count) {
    float greatest = -INFINITY, sum = 0;
    for (int i = 0; i < count; i++) {
        greatest = MAX(greatest, values[i]);
    }
    for (int i = 0; i < count; i++) {
        values[i] = expf(MAX(values[i] - greatest, LOWEST_SCORE));
        sum += values[i];
    }
    for (int i = 0; i < count; i++) {
        values[i] /= sum;
    }
}
