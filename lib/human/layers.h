/* The arithmetic of the model's networks, with vector instructions where the processor has them. A matrix has
 * a row of `width` floats for each input, and `width` is a multiple of LAYER_WIDTH_STEP. */
#pragma once

#include <stdint.h>

enum { LAYER_WIDTH_STEP = 64, MAX_LAYER_INPUTS = 2048 };

/* output += input × matrix. Inputs of 0 cost nothing. */
void layer_add(float *output, int width, const float *matrix, const float *input, int input_count);
/* The same for inputs that are 0 or 1, and are packed in words. */
void layer_add_marks(float *output, int width, const float *matrix, const uint64_t *words, int word_count);
/* Sets what is below 0 to 0. */
void layer_rectify(float *values, int count);
float layer_dot(const float *a, const float *b, int count);
/* Turns scores into shares that are above 0 and add up to 1. */
void layer_softmax(float *values, int count);
